//! One thread's walk of the tree: follows a route, pauses, splits its work, and remembers counts.

use std::ops::Range;

use num_bigint::BigUint;
use rand::Rng;

use super::bucket::{Bucket, BucketSet};
use super::combinations::Combinations;
use super::layers::Layers;
use super::memo::{Recorder, Totals};
use super::route::{Route, only_child};
use super::shared::Tree;
use super::tally::Tally;
use super::walk::{Step, Stop, Walk};
use crate::fuel::{Advance, Fuel, SLICE};
use crate::matrix::{Residue, Row};

/// The fuel for each row of a solution, which whoever asked for it will sort and print.
const FUEL_PER_SOLUTION_ROW: Fuel = 10;

/// Vain tests for a formula may take one part in this many of a count's fuel, and beyond that as
/// much as so many tests at the root.
const VAIN_TEST_SHARE: Fuel = 64;
const FIRST_VAIN_TESTS: Fuel = 8;

/// What a node is, seen by itself.
#[derive(Clone, Copy)]
pub(crate) enum NodeKind {
    Dead,
    Solution,
    /// With this many children and this many live rows.
    Fork {
        width: u32,
        live: u32,
    },
}

pub(crate) struct Walker<'m> {
    tree: Tree<'m>,
    walk: Walk,
    next_step: Step,
    /// The part of the route still to follow, last fork first.
    route: Route,
    /// Nodes that were entered only to follow a route.
    replayed: u64,
    /// The fuel of the slices before this one.
    spent: Fuel,
    layers: Layers,
    memo: Option<Recorder>,
    tally: Tally,
    /// The fuel of the tests for a formula that found none, less the allowance for the first.
    vain_tests: Fuel,
    /// The subproblem that holds the solution that was sought, if that has a formula.
    reached: Option<Combinations>,
    scratch: Residue,
}

impl<'m> Walker<'m> {
    /// A walker at the start of the whole tree, which stops at every solution.
    pub fn new(tree: &Tree<'m>) -> Self {
        Self {
            walk: Walk { chosen: tree.root.chosen.clone(), fuel: SLICE, ..Walk::default() },
            tree: tree.clone(),
            next_step: Step::Restart,
            route: Route::new(),
            replayed: 0,
            spent: 0,
            layers: Layers::new(tree),
            memo: None,
            tally: Tally::default(),
            vain_tests: 0,
            reached: None,
            scratch: Residue::default(),
        }
    }

    /// Passes over solutions, only counting them, until there have been this many.
    pub fn set_quota(&mut self, quota: u64) {
        self.walk.quota = quota;
        self.memo = match &self.tree.table {
            Some(table) if quota > 0 => {
                Some(Recorder::new(table.clone(), self.tree.matrix, &self.tree.root))
            }
            _ => None,
        };
        if quota > 0 && self.tree.root.has_bounds() {
            self.vain_tests =
                -FIRST_VAIN_TESTS * Combinations::cost(self.tree.matrix, &self.tree.root);
        }
    }

    /// Has a walker that counts stop next at the solution that it counts `rank` others before.
    pub fn seek(&mut self, rank: BigUint) {
        self.tally.wanted = Some(rank);
        self.reached = None;
    }

    /// The solution that was sought. If that is one of many with a formula, it is any of them.
    pub fn draw(&self, random: &mut impl Rng) -> Vec<Row> {
        let mut rows = self.walk.chosen.clone();
        if let Some(combinations) = &self.reached {
            combinations.draw(&mut rows, random);
        }
        rows
    }

    /// The rows of the current node, in no particular order.
    pub fn chosen(&self) -> &[Row] {
        &self.walk.chosen
    }

    /// The nodes entered so far. However a tree is cut into routes, these add up to the same.
    pub fn nodes(&self) -> u64 {
        self.walk.nodes - self.replayed
    }

    pub fn fuel_spent(&self) -> Fuel {
        self.spent + SLICE - self.walk.fuel
    }

    /// The solutions counted so far.
    pub fn count(&self) -> BigUint {
        self.tally.count(self.walk.found)
    }

    /// The size of the part of the tree that has been dealt with.
    pub fn covered(&self) -> f64 {
        self.nodes() as f64 + self.tally.skipped.nodes
    }

    /// Drops what it was doing, and goes to the start of `route`.
    pub fn start(&mut self, route: &[Range<u32>]) {
        self.walk.forks.clear();
        self.walk.chosen.truncate(self.tree.root.chosen.len());
        self.layers.clear();
        if let Some(memo) = &mut self.memo {
            memo.abandon();
        }
        self.route.clear();
        self.route.extend(route.iter().rev().cloned());
        self.next_step = Step::Restart;
    }

    /// Walks on to a solution that is past the quota, to the end of a slice, or to the route's end.
    pub fn advance(&mut self) -> Advance {
        if self.is_pause_due() {
            return self.pause();
        }
        loop {
            match self.run() {
                Stop::Solution => {
                    self.walk.fuel -= FUEL_PER_SOLUTION_ROW * self.walk.chosen.len() as Fuel;
                    return Advance::Solution;
                }
                Stop::Paused => return self.pause(),
                Stop::Floor => {
                    let goes_on = self.leave_floor();
                    if !goes_on {
                        return Advance::Done;
                    }
                }
                Stop::Fork { width, live } => {
                    self.arrive(width, Bucket::of(live));
                    if self.reached.is_some() {
                        return Advance::Solution;
                    }
                    if self.is_pause_due() {
                        return self.pause();
                    }
                }
            }
        }
    }

    /// Starts a new slice, and returns the fuel spent in the last.
    pub fn refuel(&mut self) -> Fuel {
        let spent = SLICE - self.walk.fuel;
        self.spent += spent;
        self.walk.fuel = SLICE;
        spent
    }

    /// After a pause, the route that is left, if any.
    pub fn remainder(&self) -> Option<Route> {
        let mut route: Route = self.walk.forks.iter().map(|fork| fork.child..fork.end).collect();
        match &self.next_step {
            Step::Restart => route.extend(self.route.iter().rev().cloned()),
            Step::Enter(children) => route.push(children.clone()),
            Step::Backtrack => {
                // The current node is done, so what is left starts at the nearest sibling.
                let deepest = route.iter().rposition(|children| children.len() > 1)?;
                route.truncate(deepest + 1);
                route[deepest].start += 1;
            }
        }
        Some(route)
    }

    /// After a pause, gives up the later half of the children that are left at the highest fork
    /// that has any unvisited. They come after all that this walker keeps.
    pub fn split(&mut self) -> Option<Route> {
        let level = self.walk.forks.iter().position(|fork| fork.child + 1 < fork.end)?;
        if let Some(memo) = &mut self.memo {
            memo.give_away(level);
        }
        let above = &self.walk.forks[..level];
        let mut route: Route = above.iter().map(|fork| only_child(fork.child)).collect();
        let fork = &mut self.walk.forks[level];
        let middle = fork.child + (fork.end - fork.child).div_ceil(2);
        route.push(middle..fork.end);
        fork.end = middle;
        Some(route)
    }

    /// Drops what it was doing, and goes to the first node of `route`.
    pub fn go_to(&mut self, route: &[Range<u32>]) -> NodeKind {
        self.start(&[]);
        let mut node = self.go_one_node(Step::Restart);
        for children in route {
            node = self.go_to_child(children.start);
        }
        node
    }

    /// Goes on from a fork that it has gone to.
    pub fn go_to_child(&mut self, child: u32) -> NodeKind {
        self.go_one_node(Step::Enter(only_child(child)))
    }

    /// The subproblem at the first node of `route`, unless that is dead.
    pub fn residue_at(&mut self, route: &Route) -> Option<Residue> {
        let mut residue = Residue::default();
        match self.go_to(route) {
            NodeKind::Dead => return None,
            NodeKind::Solution => {}
            NodeKind::Fork { .. } => {
                self.layers.top().list_live(&mut residue.live);
                self.layers.top().list_demands(&mut residue.demands);
            }
        }
        residue.chosen = self.walk.chosen.clone();
        Some(residue)
    }

    /// Takes `step`, with the walk set to stop at whatever it comes to.
    fn go_one_node(&mut self, step: Step) -> NodeKind {
        let quota = self.walk.quota;
        self.walk.quota = 0;
        self.walk.floor = usize::MAX;
        self.walk.watch = BucketSet::ALL;
        let stop = self.layers.top().run(&mut self.walk, step);
        self.walk.quota = quota;
        match stop {
            Stop::Fork { width, live } => NodeKind::Fork { width, live },
            Stop::Solution => NodeKind::Solution,
            Stop::Floor | Stop::Paused => NodeKind::Dead,
        }
    }

    /// It does not pause partway along a route, where it could not say what is left.
    fn is_pause_due(&self) -> bool {
        self.walk.fuel < 0 && self.route.is_empty()
    }

    fn pause(&mut self) -> Advance {
        let is_first = self.spent == 0;
        let spent = self.refuel();
        self.layers.end_slice(spent);
        match &mut self.memo {
            // A search that is over by its first pause has no use for a table.
            Some(memo) if is_first => memo.begin(),
            Some(memo) => memo.end_slice(spent),
            None => {}
        }
        Advance::Paused
    }

    /// Runs the top engine until it stops.
    fn run(&mut self) -> Stop {
        self.walk.floor = self.layers.base();
        self.walk.watch = self.layers.worth_packing();
        if let Some(memo) = &self.memo {
            self.walk.floor = self.walk.floor.max(memo.floor());
            self.walk.watch = self.walk.watch | memo.worth_looking_up();
        }
        if !self.route.is_empty() {
            self.walk.watch = BucketSet::ALL;
        }
        if let Some(before) = self.tally.before_wanted(self.walk.found) {
            self.walk.quota = u64::try_from(before + self.walk.found + 1_u32).unwrap_or(u64::MAX);
        }
        let step = std::mem::replace(&mut self.next_step, Step::Backtrack);
        self.layers.run(&mut self.walk, step)
    }

    /// Decides what to do at a fork that the engine stopped at.
    fn arrive(&mut self, width: u32, bucket: Bucket) {
        let children = match self.route.pop() {
            Some(children) => children,
            None => {
                let is_known = self.recall(bucket) || self.count_by_formula();
                if is_known {
                    return;
                }
                0..width
            }
        };
        self.next_step = Step::Enter(children);
        if !self.route.is_empty() {
            // Whoever first came this way has counted this node.
            self.replayed += 1;
        } else if self.layers.worth_packing().contains(bucket) {
            self.layers.pack(&self.tree, &mut self.walk, bucket, &mut self.scratch);
        }
    }

    /// Looks up the current fork, where that pays. Returns whether its count was known.
    fn recall(&mut self, bucket: Bucket) -> bool {
        let totals = self.totals();
        let Some(memo) = &mut self.memo else { return false };
        if !memo.worth_looking_up().contains(bucket) {
            return false;
        }
        let level = self.walk.forks.len();
        let layer = self.layers.top();
        let lookup = memo.look_up(layer, &mut self.scratch, level, bucket, totals, &mut self.tally);
        self.walk.fuel -= lookup.cost;
        lookup.is_hit
    }

    /// Counts the current fork as [`Combinations`], where that is worth a test. Returns whether it did.
    fn count_by_formula(&mut self) -> bool {
        let is_counting = self.walk.quota > 0;
        // Where a draw ends must not depend on fuel, which differs from engine to engine.
        let can_afford =
            self.tally.wanted.is_some() || self.vain_tests <= self.fuel_spent() / VAIN_TEST_SHARE;
        if !(is_counting && self.walk.may_have_formula() && can_afford) {
            return false;
        }
        self.layers.top().list_live(&mut self.scratch.live);
        self.layers.top().list_demands(&mut self.scratch.demands);
        let cost = Combinations::cost(self.tree.matrix, &self.scratch);
        self.walk.fuel -= cost;
        let Some(combinations) = Combinations::of(self.tree.matrix, &self.scratch) else {
            self.vain_tests += cost;
            return false;
        };
        let count = combinations.count().to_u64_digits();
        if self.tally.is_wanted_among(&count, self.walk.found) {
            self.reached = Some(combinations);
        }
        self.tally.skip(&count);
        true
    }

    /// Closes what ends at the floor. Returns whether there is anything above it.
    fn leave_floor(&mut self) -> bool {
        let level = self.walk.forks.len();
        let totals = self.totals();
        if let Some(memo) = &mut self.memo {
            memo.leave(level, totals, &self.tally.skipped);
        }
        if level > self.layers.base() {
            return true;
        }
        if self.layers.is_at_root() {
            return false;
        }
        self.layers.pop();
        true
    }

    fn totals(&self) -> Totals {
        Totals { found: self.walk.found, nodes: self.walk.nodes, fuel: self.fuel_spent() }
    }
}
