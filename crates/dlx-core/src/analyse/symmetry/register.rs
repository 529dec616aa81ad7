//! Remembers a solution of each class, and tells whether another is an image of one of them.
//!
//! Two solutions are images of each other just when their labellers have a leaf in common. The
//! canonical leaf is always one, but takes a whole search to find. So other leaves are kept too,
//! and then an image is known at the first leaf that it comes to.

use std::ops::ControlFlow;
use std::rc::Rc;

use foldhash::HashMap;

use super::graph::Point;
use super::labeller::Labeller;
use super::whole::Whole;
use crate::fuel::{Fuel, SLICE, Tick};
use crate::matrix::Row;
use crate::report::End;

/// The most leaves that are kept from one search. Designs, in which every point looks like every
/// other until two or three are fixed, have a few thousand.
const MOST_LEAVES: usize = 1 << 13;
/// The bytes that a leaf takes beside its points.
const LEAF_OVERHEAD: usize = 96;

pub struct Register {
    whole: Rc<Whole>,
    classes: Vec<Class>,
    /// By their hashes.
    leaves: HashMap<u64, Vec<Leaf>>,
    /// What is left for leaves that are kept only to save time.
    spare_bytes: usize,
    fuel_since_tick: Fuel,
}

struct Class {
    solution: Vec<Row>,
    /// Whether its leaves have been sought for their own sake.
    is_explored: bool,
}

struct Leaf {
    class: usize,
    order: Box<[Point]>,
}

/// Leaves that a search came to: the hash of each, and its order of the points.
type Visited = Vec<(u64, Box<[Point]>)>;

impl Register {
    pub fn new(whole: Rc<Whole>, spare_bytes: usize) -> Self {
        Self {
            whole,
            classes: Vec::new(),
            leaves: HashMap::default(),
            spare_bytes,
            fuel_since_tick: 0,
        }
    }

    /// Notes a solution, and returns whether it is the first of its class.
    pub fn add(&mut self, solution: Vec<Row>, tick: &mut Tick<'_>) -> ControlFlow<End, bool> {
        let mut labeller = Labeller::new(self.whole.graph_of_solution(&solution));
        let mut visited = Visited::new();
        while !labeller.is_done() {
            self.advance(&mut labeller, tick)?;
            let Some((hash, order)) = labeller.leaf() else { continue };
            if let Some(class) = self.class_with_leaf(&labeller, hash, order) {
                if !visited.is_empty() {
                    self.explore(class, tick)?;
                }
                return ControlFlow::Continue(false);
            }
            if visited.len() < MOST_LEAVES {
                visited.push((hash, order.into()));
            }
        }

        let class = self.classes.len();
        self.classes.push(Class { solution, is_explored: false });
        let (hash, order) = labeller.canonical_leaf().expect("the labeller is done");
        self.leaves.entry(hash).or_default().push(Leaf { class, order: order.into() });
        for (hash, order) in visited {
            self.keep_if_room(hash, Leaf { class, order });
        }
        ControlFlow::Continue(true)
    }

    fn class_with_leaf(&self, labeller: &Labeller, hash: u64, order: &[Point]) -> Option<usize> {
        let candidates = self.leaves.get(&hash)?;
        let certificate = labeller.graph().transcribe(order).certificate;
        let is_same = |leaf: &&Leaf| {
            let graph = self.whole.graph_of_solution(&self.classes[leaf.class].solution);
            graph.transcribe(&leaf.order).certificate == certificate
        };
        candidates.iter().find(is_same).map(|leaf| leaf.class)
    }

    /// Keeps more leaves of a class, now that an image of it has been slow to recognise.
    fn explore(&mut self, class: usize, tick: &mut Tick<'_>) -> ControlFlow<End> {
        if self.classes[class].is_explored {
            return ControlFlow::Continue(());
        }
        self.classes[class].is_explored = true;
        let graph = self.whole.graph_of_solution(&self.classes[class].solution);
        let mut labeller = Labeller::new(graph).visiting(MOST_LEAVES);
        let mut leaves = 0;
        while !labeller.is_done() && leaves < MOST_LEAVES && self.spare_bytes > 0 {
            self.advance(&mut labeller, tick)?;
            if let Some((hash, order)) = labeller.leaf() {
                leaves += 1;
                self.keep_if_room(hash, Leaf { class, order: order.into() });
            }
        }
        ControlFlow::Continue(())
    }

    fn keep_if_room(&mut self, hash: u64, leaf: Leaf) {
        if self.spare_bytes > 0 && !self.leaves.contains_key(&hash) {
            let bytes = LEAF_OVERHEAD + size_of_val(&*leaf.order);
            self.spare_bytes = self.spare_bytes.saturating_sub(bytes);
            self.leaves.insert(hash, vec![leaf]);
        }
    }

    fn advance(&mut self, labeller: &mut Labeller, tick: &mut Tick<'_>) -> ControlFlow<End> {
        self.fuel_since_tick += labeller.advance();
        if self.fuel_since_tick >= SLICE {
            self.fuel_since_tick = 0;
            tick()?;
        }
        ControlFlow::Continue(())
    }
}
