//! Cuts a problem into weighted parts, none of which is an image of another.
//!
//! Each subproblem is labelled afresh, so it has its own symmetries, which may be more than it
//! inherited. Subproblems with the same certificate are merged, and their weights added. A
//! subproblem is forked for as long as that looks cheaper than the search that it saves.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use foldhash::HashMap;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::fork::{Child, Forker, Permutation};
use super::graph::{Certificate, Graph};
use super::labeller::{Labeller, Labelling};
use super::part::{MOST_LISTED, Part};
use super::whole::Whole;
use crate::analyse::scout::Scout;
use crate::count::Count;
use crate::fuel::Fuel;
use crate::matrix::{LocalRow, Residue};

/// A guess at the fuel to settle, probe and label a subproblem: for the call, and for each 1.
const FUEL_PER_SUBPROBLEM: f64 = 5000.0;
const FUEL_PER_ONE: f64 = 35.0;
/// A child that is made a part without a look costs this share of that.
const FINAL_COST_SHARE: f64 = 0.02;
/// Making a child looks at so many 1s for each unit of fuel.
const CELLS_PER_FUEL: Fuel = 2;
/// A fork's children are made in one step, with no check on the clock or on memory. This is a few
/// hundredths of a second, and at most 200 MB.
const MOST_FUEL_FOR_CHILDREN: Fuel = 25_000_000;
/// A labelling that is unlikely to save anything must be this many times cheaper than the search.
const RETURN_FOR_A_LONG_SHOT: f64 = 200.0;
/// Subproblems with no symmetry are forked too, while this share of the latest ones have merged.
const LIVELY_MERGING: f64 = 0.3;
/// That share is a running mean over about so many subproblems.
const MERGING_MEMORY: f64 = 256.0;
/// Forking ends once the subproblems that have symmetries hold less than this share of the work.
const NEGLIGIBLE_SHARE: f64 = 0.02;
/// A part with more symmetries than a sieve lists may be forked to spare the register, for a second or two.
/// There must be an end to that, since the symmetries may not move any row that is still live.
const MOST_FUEL_TO_SPARE_REGISTER: Fuel = 1_500_000_000;
/// Guesses are held below this, so that their sums and quotients stay finite.
const VAST: f64 = 1e200;

/// What the parts are for.
#[derive(Clone)]
pub enum Aim {
    /// Their counts, times their weights, add up to the problem's.
    Count,
    /// The problem has a solution just when one of them does. Parts come as soon as they can.
    Find,
    /// They hold an image of every solution, under the matrix's own symmetries.
    Classes(Rc<Whole>),
}

/// A subproblem that has been labelled, and may yet be forked.
struct State {
    part: Part,
    /// The fuel that backtracking would spend on it.
    work: f64,
}

/// The subproblems that have some number of live rows. Only they can be images of each other.
#[derive(Default)]
struct Level {
    places: HashMap<Certificate, usize>,
    /// Those before `taken` have been taken out.
    states: Vec<Option<State>>,
    taken: usize,
    sums: Sums,
    bytes: usize,
}

/// Totals of the work of some states.
#[derive(Clone, Copy, Default)]
struct Sums {
    all: f64,
    of_symmetric: f64,
    /// What would be left if every symmetry could be used.
    at_best: f64,
}

pub struct Orbits {
    aim: Aim,
    /// Whether to fork whatever has a symmetry, even where that cannot pay.
    is_eager: bool,
    /// The fuel that a search of the whole problem is known to need.
    least_work: f64,
    /// Children that have not been looked at, and the one that is being labelled, with its work.
    arrivals: Vec<Part>,
    labelling: Option<(Part, f64, Labeller)>,
    /// What their parent would take at best.
    arriving_work: f64,
    /// By number of live rows. A child has fewer than its parent.
    levels: BTreeMap<usize, Level>,
    parts: Vec<Part>,
    parts_work: f64,
    parts_bytes: usize,
    merging: f64,
    /// The number of the root's symmetries, once that is known.
    root_order: Option<BigUint>,
    has_forked: bool,
    spent: Fuel,
}

impl Orbits {
    /// It may have this much memory even where nothing is to be remembered.
    pub const LEAST_BYTES: usize = 16 << 20;

    pub fn new(residue: Residue, weight: BigUint, aim: Aim, is_eager: bool) -> Self {
        Self {
            aim,
            is_eager,
            least_work: 0.0,
            arrivals: vec![Part::new(residue, weight, true)],
            labelling: None,
            arriving_work: 0.0,
            levels: BTreeMap::new(),
            parts: Vec::new(),
            parts_work: 0.0,
            parts_bytes: 0,
            merging: 0.0,
            root_order: None,
            has_forked: false,
            spent: 0,
        }
    }

    /// Takes a search of the whole problem to need at least this much fuel. A few probes mostly guess too low.
    pub fn expecting(self, work: f64) -> Self {
        Self { least_work: work, ..self }
    }

    pub fn spent(&self) -> Fuel {
        self.spent
    }

    /// The number of the root's symmetries, if that is known.
    pub fn symmetries(&self) -> Option<Count> {
        self.root_order.clone().map(Count)
    }

    /// Whether any symmetry has been of use.
    pub fn has_forked(&self) -> bool {
        self.has_forked
    }

    /// The fuel that searching the parts would take, if every symmetry that is left can be used.
    pub fn work_at_best(&self) -> f64 {
        let waiting: f64 = self.levels.values().map(|level| level.sums.at_best).sum();
        self.parts_work + self.arriving_work + waiting
    }

    pub fn bytes(&self) -> usize {
        self.parts_bytes + self.levels.values().map(|level| level.bytes).sum::<usize>()
    }

    /// Whether every subproblem has been forked or made a part.
    pub fn is_done(&self) -> bool {
        self.labelling.is_none() && self.arrivals.is_empty() && self.next_level().is_none()
    }

    /// Hands over the parts that it has made since it was last asked.
    pub fn take_parts(&mut self) -> Vec<Part> {
        self.parts_bytes = 0;
        std::mem::take(&mut self.parts)
    }

    /// Makes a part of every subproblem that is left.
    pub fn stop(&mut self) {
        self.parts_work += std::mem::take(&mut self.arriving_work);
        let labelling = self.labelling.take().map(|(part, ..)| part);
        for part in std::mem::take(&mut self.arrivals).into_iter().chain(labelling) {
            self.keep(Part { is_apart: false, ..part }, 0.0);
        }
        for level in std::mem::take(&mut self.levels).into_values().rev() {
            for state in level.states.into_iter().flatten() {
                self.keep(state.part, state.work);
            }
        }
    }

    /// Does a small piece of work, and returns its fuel.
    pub fn step(&mut self, scout: &mut Scout<'_>) -> Fuel {
        let fuel = if let Some((part, work, mut labeller)) = self.labelling.take() {
            let mut fuel = labeller.advance();
            if labeller.is_done() {
                fuel += labeller.graph().transcript_cost();
                self.file(part, work, labeller.finish());
            } else {
                self.labelling = Some((part, work, labeller));
            }
            fuel
        } else if let Some(part) = self.arrivals.pop() {
            self.look_at(part, scout);
            0
        } else {
            self.fork_next(scout)
        };
        if self.arrivals.is_empty() && self.labelling.is_none() {
            self.arriving_work = 0.0;
        }
        let fuel = fuel + scout.take_fuel();
        self.spent += fuel;
        fuel
    }

    /// Drops a new subproblem if it is dead, keeps it if it is small, and else starts to label it.
    fn look_at(&mut self, mut part: Part, scout: &mut Scout<'_>) {
        let Some(residue) = scout.settle(part.residue) else { return };
        part.residue = residue;
        let known_work = if self.has_forked { 0.0 } else { self.least_work };
        let work = scout.guess_work().max(known_work).min(VAST);
        let graph = match &self.aim {
            Aim::Classes(whole) => whole.graph_at(&part.residue),
            _ if self.pays(work, cost_of(&part.residue, scout)) => {
                Graph::of(&scout.compact(&part.residue))
            }
            _ => return self.keep(part, work),
        };
        self.labelling = Some((part, work, Labeller::new(graph)));
    }

    /// Puts a labelled subproblem in its level, or merges it with its image there.
    fn file(&mut self, mut part: Part, mut work: f64, labelling: Labelling) {
        let twins = labelling.certificate.twins();
        // Swapping equal rows is a symmetry that has no generator. Merging makes use of it.
        part.is_apart &= twins.is_empty();
        let twin_orders = twins.iter().flat_map(|&size| 2..=size).map(|factor| factor as f64);
        let order = labelling.order.to_f64().unwrap_or(VAST) * twin_orders.product::<f64>();
        part.order = order.min(VAST);
        let needs_register = matches!(self.aim, Aim::Classes(_)) && part.order > MOST_LISTED;
        if needs_register && self.spent < MOST_FUEL_TO_SPARE_REGISTER {
            // Probes may miss every solution, and each image of one would have to be labelled.
            work = work.max(part.order * FUEL_PER_SUBPROBLEM).min(VAST);
        }
        if !self.has_forked {
            self.root_order = labelling.order_with_twins();
        }
        part.generators = self.on_live_rows(&labelling, &part.residue);

        let level = self.levels.entry(part.residue.live.len()).or_default();
        let has_merged = match level.places.entry(labelling.certificate) {
            Entry::Occupied(place) => {
                if let Some(image) = &mut level.states[*place.get()] {
                    image.part.weight += part.weight;
                    image.part.is_apart = false;
                }
                true
            }
            Entry::Vacant(place) => {
                level.bytes += place.key().bytes() + part.bytes();
                place.insert(level.states.len());
                let state = State { part, work };
                level.sums.add(&state, 1.0);
                level.states.push(Some(state));
                false
            }
        };
        self.merging += (f64::from(has_merged) - self.merging) / MERGING_MEMORY;
    }

    fn on_live_rows(&self, labelling: &Labelling, residue: &Residue) -> Vec<Permutation> {
        let live = &residue.live;
        let local = |row| live.binary_search(&row).expect("a symmetry keeps the live rows").into();
        let restrict = |edges| match &self.aim {
            Aim::Classes(whole) => live.iter().map(|&row| local(whole.image(row, edges))).collect(),
            _ => edges.raw[..live.len()].iter().map(|edge| LocalRow(edge.0)).collect(),
        };
        labelling.generators.iter().map(restrict).collect()
    }

    /// The level to take a state from. Merging gains most if the largest go first, since then every
    /// image of a state has arrived before it is forked.
    fn next_level(&self) -> Option<usize> {
        let mut waiting = self.levels.iter().filter(|(_, level)| level.taken < level.states.len());
        let next = if matches!(self.aim, Aim::Find) { waiting.next() } else { waiting.next_back() };
        next.map(|(&live_rows, _)| live_rows)
    }

    fn take_state(&mut self) -> Option<State> {
        let live_rows = self.next_level()?;
        let level = self.levels.get_mut(&live_rows)?;
        let state = level.states[level.taken].take()?;
        level.taken += 1;
        level.sums.add(&state, -1.0);
        if level.taken == level.states.len() {
            level.sums = Sums::default();
            // A search for one solution may come to this level again.
            if !matches!(self.aim, Aim::Find) {
                self.levels.remove(&live_rows);
            }
        }
        Some(state)
    }

    fn fork_next(&mut self, scout: &mut Scout<'_>) -> Fuel {
        let is_lively = self.merging >= LIVELY_MERGING;
        if !is_lively && !self.is_eager && self.is_symmetry_negligible() {
            self.stop();
        }
        let Some(State { part, work }) = self.take_state() else { return 0 };
        let order = part.order;
        let saving = work * (1.0 - 1.0 / order).max(if is_lively { self.merging } else { 0.0 });
        let cost = cost_of(&part.residue, scout);
        if (order == 1.0 && !is_lively) || !self.pays(saving, cost) {
            self.keep(part, work);
            return 0;
        }

        let compact = scout.compact(&part.residue);
        let mut forker = Forker::new(&compact, &part.generators);
        // Once a symmetry has been lost, merging wins it back, and that likes whole columns better.
        let fork = forker.fork(part.is_apart);
        let fuel = forker.fuel();
        let Some(fork) = fork else {
            self.keep(part, work);
            return fuel;
        };

        // A child that has an image for every symmetry inherits none. It may have some of its own, or
        // merge with another, but that is worth a look only if it is large.
        let child_work = work / order / fork.children.len() as f64;
        let looks_at_all = self.is_eager || is_lively || child_work > RETURN_FOR_A_LONG_SHOT * cost;
        let is_final = |child: &Child| !looks_at_all && child.images as f64 == order;
        let child_cost = |child| if is_final(child) { FINAL_COST_SHARE * cost } else { cost };
        let making_fuel = (fork.children.len() * compact.ones()) as Fuel / CELLS_PER_FUEL;
        let children_cost = fork.children.iter().map(child_cost).sum();
        if making_fuel > MOST_FUEL_FOR_CHILDREN || !self.pays(saving, children_cost) {
            self.keep(part, work);
            return fuel;
        }

        let is_apart = part.is_apart && !fork.loses_symmetry;
        for child in &fork.children {
            let residue = fork.residue(child, scout.matrix, &part.residue, &compact);
            let new_part = Part::new(residue, &part.weight * child.images, is_apart);
            if is_final(child) {
                self.keep(new_part, child_work);
            } else {
                self.arrivals.push(new_part);
                self.arriving_work += child_work;
            }
        }
        self.arrivals.reverse();
        self.has_forked = true;
        fuel + making_fuel
    }

    fn is_symmetry_negligible(&self) -> bool {
        let sums = || self.levels.values().map(|level| level.sums);
        let of_symmetric: f64 = sums().map(|sums| sums.of_symmetric).sum();
        let all: f64 = sums().map(|sums| sums.all).sum();
        of_symmetric < NEGLIGIBLE_SHARE * (all + self.parts_work)
    }

    fn pays(&self, saving: f64, cost: f64) -> bool {
        self.is_eager || saving > cost
    }

    fn keep(&mut self, part: Part, work: f64) {
        self.parts_work += work;
        self.parts_bytes += part.bytes();
        self.parts.push(part);
    }
}

impl Sums {
    /// Adds a state, or with a `sign` of -1 takes it away.
    fn add(&mut self, state: &State, sign: f64) {
        self.all += sign * state.work;
        self.at_best += sign * state.work / state.part.order;
        if state.part.order > 1.0 {
            self.of_symmetric += sign * state.work;
        }
    }
}

fn cost_of(residue: &Residue, scout: &Scout<'_>) -> f64 {
    FUEL_PER_SUBPROBLEM + FUEL_PER_ONE * residue.ones(scout.matrix) as f64
}
