//! Finds the automorphisms of a graph, and a canonical order of its points, by McKay's method.
//!
//! Refining tells most points apart. Where it cannot, the search singles out each point of a cell in
//! turn, and refines again. Each *leaf* of that tree is an order of the points. Two leaves with the
//! same certificate give an automorphism, so none is ever taken on trust. Automorphisms in turn show
//! which branches are images of ones already seen. The greatest leaf is the canonical one.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use num_bigint::BigUint;
use typed_index_collections::{TiVec, ti_vec};

use super::graph::{Certificate, Edge, Graph, Point, Transcript, permutations};
use super::partition::{Partition, Trace};
use crate::fuel::{Fuel, SLICE};

/// For each image of a point that is looked up.
const FUEL_PER_IMAGE: Fuel = 2;

/// What a finished search has found.
pub struct Labelling {
    /// The same for any two graphs that are alike, and for no others.
    pub certificate: Certificate,
    /// Where each generator of the automorphisms takes each edge.
    pub generators: Vec<TiVec<Edge, Edge>>,
    /// The number of automorphisms. Those that only permute equal edges are left out.
    pub order: BigUint,
}

impl Labelling {
    /// The number of automorphisms, with those that permute equal edges, unless those are too many.
    pub fn order_with_twins(&self) -> Option<BigUint> {
        Some(&self.order * permutations(&self.certificate.twins())?)
    }
}

/// What a labeller does next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Refine,
    /// Sets the leaf that it stands at against the first and the best.
    Compare,
    /// Goes to the next child of the node that is this deep, or else of the nearest one above.
    Retreat(usize),
    Done,
}

/// A point that was singled out.
struct Choice {
    cell: Range<usize>,
    point: Point,
}

struct Leaf {
    path: Vec<Point>,
    /// Of each node on the way, the root first.
    traces: Vec<Trace>,
    order: Vec<Point>,
    transcript: OnceCell<Transcript>,
}

struct Automorphism {
    points: TiVec<Point, Point>,
    edges: TiVec<Edge, Edge>,
}

pub struct Labeller {
    graph: Graph,
    partition: Partition,
    path: Vec<Choice>,
    /// Of each node on the way, the current one last.
    traces: Vec<Trace>,
    task: Task,
    first: Option<Rc<Leaf>>,
    best: Option<Rc<Leaf>>,
    generators: Vec<Automorphism>,
    order: BigUint,
    /// For so many more leaves, it also enters branches that cannot hold the best.
    needless_leaves: usize,
    /// Scratch, all false between uses.
    in_orbit: TiVec<Point, bool>,
    fuel: Fuel,
}

impl Labeller {
    pub fn new(graph: Graph) -> Self {
        Self {
            partition: Partition::new(&graph),
            path: Vec::new(),
            traces: vec![Trace::default()],
            task: Task::Refine,
            first: None,
            best: None,
            generators: Vec::new(),
            order: 1_u32.into(),
            needless_leaves: 0,
            in_orbit: ti_vec![false; graph.points()],
            fuel: Partition::round_cost(&graph),
            graph,
        }
    }

    /// Has it visit up to this many leaves that the canonical order has no need of.
    pub(super) fn visiting(self, needless_leaves: usize) -> Self {
        Self { needless_leaves, ..self }
    }

    pub fn is_done(&self) -> bool {
        self.task == Task::Done
    }

    /// Works until it has done a slice, stands at a leaf, or is done. Returns the fuel spent.
    pub fn advance(&mut self) -> Fuel {
        while self.fuel < SLICE {
            self.task = match self.task {
                Task::Refine => self.refine(),
                Task::Compare => self.compare(),
                Task::Retreat(depth) => self.retreat(depth),
                Task::Done => Task::Done,
            };
            if matches!(self.task, Task::Compare | Task::Done) {
                break;
            }
        }
        std::mem::take(&mut self.fuel)
    }

    /// If it stands at a leaf, a hash of that leaf, and its order of the points.
    pub(super) fn leaf(&self) -> Option<(u64, &[Point])> {
        let trace = self.traces.last().filter(|_| self.task == Task::Compare)?;
        Some((trace.hash, self.partition.order()))
    }

    /// The same for the canonical leaf, once it is done.
    pub(super) fn canonical_leaf(&self) -> Option<(u64, &[Point])> {
        let best = self.best.as_ref().filter(|_| self.is_done())?;
        Some((best.traces.last()?.hash, &best.order))
    }

    pub(super) fn graph(&self) -> &Graph {
        &self.graph
    }

    /// What it has found, once it is done.
    pub fn finish(mut self) -> Labelling {
        self.first = None;
        let best = self.best.and_then(Rc::into_inner).expect("a finished search has a best leaf");
        let transcript = best.transcript.into_inner();
        let transcript = transcript.unwrap_or_else(|| self.graph.transcribe(&best.order));
        let generators = self.generators.into_iter().map(|generator| generator.edges).collect();
        Labelling { certificate: transcript.certificate, generators, order: self.order }
    }

    /// Does a round of refining, and if that was the last, decides what to do with the node.
    fn refine(&mut self) -> Task {
        let depth = self.path.len();
        self.fuel += Partition::round_cost(&self.graph);
        if self.partition.refine(&self.graph, depth, &mut self.traces[depth]) {
            return Task::Refine;
        }
        if self.needless_leaves == 0 && !self.may_matter() {
            return Task::Retreat(depth - 1);
        }
        let told_nothing =
            matches!(self.traces[..], [.., before, now] if now.cells == before.cells + 1);
        let Some(cell) = self.partition.target(told_nothing) else { return Task::Compare };
        let point = self.partition.order()[cell.clone()].iter().min();
        self.descend(Choice { point: *point.expect("a target has points"), cell })
    }

    /// Whether the current node could be above an image of the first leaf, or above the best.
    fn may_matter(&self) -> bool {
        let (Some(first), Some(best)) = (&self.first, &self.best) else { return true };
        let best_traces = &best.traces[..self.traces.len().min(best.traces.len())];
        first.traces.starts_with(&self.traces) || *self.traces >= *best_traces
    }

    fn descend(&mut self, choice: Choice) -> Task {
        let depth = self.path.len() + 1;
        self.partition.single_out(choice.point, choice.cell.clone(), depth);
        self.path.push(choice);
        self.traces.push(self.traces[depth - 1]);
        Task::Refine
    }

    fn compare(&mut self) -> Task {
        debug_assert!(self.partition.is_discrete());
        self.needless_leaves = self.needless_leaves.saturating_sub(1);
        let leaf = Rc::new(Leaf {
            path: self.path.iter().map(|choice| choice.point).collect(),
            traces: self.traces.clone(),
            order: self.partition.order().to_vec(),
            transcript: OnceCell::new(),
        });
        let to_sibling = self.path.len().checked_sub(1).map_or(Task::Done, Task::Retreat);
        let (Some(first), Some(best)) = (self.first.clone(), self.best.clone()) else {
            self.first = Some(Rc::clone(&leaf));
            self.best = Some(leaf);
            return to_sibling;
        };

        if self.rank(&leaf, &first).is_eq() {
            return self.add_generator(&first, &leaf);
        }
        match self.rank(&leaf, &best) {
            Ordering::Equal => return self.add_generator(&best, &leaf),
            Ordering::Greater => self.best = Some(leaf),
            Ordering::Less => {}
        }
        to_sibling
    }

    fn rank(&mut self, leaf: &Leaf, other: &Leaf) -> Ordering {
        leaf.traces.cmp(&other.traces).then_with(|| {
            self.transcript(leaf).certificate.cmp(&self.transcript(other).certificate)
        })
    }

    fn transcript<'l>(&mut self, leaf: &'l Leaf) -> &'l Transcript {
        leaf.transcript.get_or_init(|| {
            self.fuel += self.graph.transcript_cost();
            self.graph.transcribe(&leaf.order)
        })
    }

    /// Records the map between two leaves that have the same certificate. The whole branch that holds
    /// the later is then an image of the earlier's, so the search goes back to where they part.
    fn add_generator(&mut self, earlier: &Leaf, later: &Leaf) -> Task {
        let points = mapping(&earlier.order, &later.order);
        let edges = mapping(&self.transcript(earlier).edges, &self.transcript(later).edges);
        self.generators.push(Automorphism { points, edges });
        let shared = earlier.path.iter().zip(&later.path).take_while(|(a, b)| a == b);
        Task::Retreat(shared.count())
    }

    fn retreat(&mut self, depth: usize) -> Task {
        self.path.truncate(depth + 1);
        let Choice { cell, point: latest } = self.path.pop().expect("the node is above a leaf");
        self.traces.truncate(depth + 1);
        self.partition.retreat_to(depth);
        self.fuel += FUEL_PER_IMAGE * (self.graph.points() + depth * self.generators.len()) as Fuel;

        let fixes_path = |&place: &usize| {
            let points = &self.generators[place].points;
            self.path.iter().all(|choice| points[choice.point] == choice.point)
        };
        let stabiliser: Vec<usize> = (0..self.generators.len()).filter(fixes_path).collect();
        let mut later = self.partition.order()[cell.clone()].to_vec();
        later.retain(|&point| point > latest);
        later.sort_unstable();
        // Points are tried in ascending order, so one with a lesser image has been seen to.
        for point in later {
            if self.orbit_if_least(point, &stabiliser).is_some() {
                return self.descend(Choice { cell, point });
            }
        }

        // The group's order is the product of the orbits of the points on the way to the first leaf.
        let first = self.first.clone().expect("the search has been to a leaf");
        let above = self.path.iter().map(|choice| choice.point);
        if above.eq(first.path.iter().copied().take(depth)) {
            let orbit = self.orbit_if_least(first.path[depth], &stabiliser);
            self.order *= orbit.expect("the first point is the least of its cell");
        }
        depth.checked_sub(1).map_or(Task::Done, Task::Retreat)
    }

    /// The size of the orbit of `point` under the generators at these places, if it is the least there.
    fn orbit_if_least(&mut self, point: Point, generators: &[usize]) -> Option<usize> {
        let mut orbit = vec![point];
        self.in_orbit[point] = true;
        let mut followed = 0;
        while let Some(&member) = orbit.get(followed).filter(|&&member| member >= point) {
            followed += 1;
            for &generator in generators {
                let image = self.generators[generator].points[member];
                if !self.in_orbit[image] {
                    self.in_orbit[image] = true;
                    orbit.push(image);
                }
            }
        }
        self.fuel += FUEL_PER_IMAGE * (followed * generators.len()) as Fuel;
        for &member in &orbit {
            self.in_orbit[member] = false;
        }
        (followed == orbit.len()).then_some(followed)
    }
}

/// The permutation that takes each of `sources` to the one of `images` in the same place.
fn mapping<T: Copy + Into<usize>>(sources: &[T], images: &[T]) -> TiVec<T, T> {
    let mut mapping = images.to_vec();
    for (&source, &image) in sources.iter().zip(images) {
        mapping[source.into()] = image;
    }
    mapping.into()
}
