//! One thread's walk of the tree: follows a route, pauses, splits its work, and remembers counts.

use std::ops::Range;
use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rand::Rng;

use super::bucket::{Bucket, BucketSet};
use super::combinations::Combinations;
use super::factors::{Counted, Factoriser};
use super::layers::Layers;
use super::memo::{KeyKind, Recorder, Totals, push_ordered_key};
use super::route::{Root, Route, only_child};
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
    /// That of its latest route.
    root: Option<Arc<Root>>,
    /// The weighted count of the roots before this one, and their count without weights.
    weighted_before: BigUint,
    met_before: BigUint,
    walk: Walk,
    next_step: Step,
    /// The part of the route still to follow, last fork first.
    steps: Vec<Range<u32>>,
    /// Nodes that were entered only to follow a route.
    replayed: u64,
    /// The fuel of the slices before this one.
    spent: Fuel,
    layers: Layers,
    memo: Option<Recorder>,
    factoriser: Option<Factoriser<'m>>,
    /// Counts the components that the factoriser finds.
    helper: Option<Box<Walker<'m>>>,
    tally: Tally,
    /// The fuel of the tests for a formula that found none, less the allowance for the first.
    vain_tests: Fuel,
    /// The subproblem that holds the solution that was sought, if that has a formula.
    reached: Option<Combinations>,
    scratch: Residue,
}

impl<'m> Walker<'m> {
    /// A walker that stops at every solution. It must be given a route before it advances.
    pub fn new(tree: &Tree<'m>) -> Self {
        Self {
            tree: tree.clone(),
            root: None,
            weighted_before: BigUint::ZERO,
            met_before: BigUint::ZERO,
            walk: Walk { fuel: SLICE, ..Walk::default() },
            next_step: Step::Restart,
            steps: Vec::new(),
            replayed: 0,
            spent: 0,
            layers: Layers::new(tree),
            memo: None,
            factoriser: None,
            helper: None,
            tally: Tally::default(),
            vain_tests: 0,
            reached: None,
            scratch: Residue::default(),
        }
    }

    /// Passes over solutions, only counting them, until there have been this many.
    pub fn set_quota(&mut self, quota: u64) {
        self.walk.quota = quota;
        self.memo = self.tree.memory.clone().filter(|_| quota > 0).map(Recorder::new);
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

    /// The solutions counted so far, each by the weight of its root.
    pub fn count(&self) -> BigUint {
        let Some(root) = &self.root else { return BigUint::ZERO };
        let met_here = self.tally.count(self.walk.found) - &self.met_before;
        met_here * &root.weight + &self.weighted_before
    }

    /// The root of its latest route.
    pub fn root(&self) -> &Arc<Root> {
        self.root.as_ref().expect("the walker has been given a route")
    }

    /// The size of the part of the tree that has been dealt with.
    pub fn covered(&self) -> f64 {
        self.nodes() as f64 + self.tally.skipped.nodes
    }

    /// Drops what it was doing, and goes to the start of `route`.
    pub fn start(&mut self, route: &Route) {
        self.go_to_top(&route.root);
        self.steps.extend(route.steps.iter().rev().cloned());
    }

    /// Drops what it was doing, and stands before `root`.
    fn go_to_top(&mut self, root: &Arc<Root>) {
        if !self.root.as_ref().is_some_and(|own| Arc::ptr_eq(own, root)) {
            self.plant(root);
        }
        self.walk.forks.clear();
        self.walk.chosen.truncate(root.residue.chosen.len());
        self.layers.clear();
        if let Some(memo) = &mut self.memo {
            memo.abandon();
        }
        self.steps.clear();
        self.next_step = Step::Restart;
    }

    /// Moves to another tree. The first is free, since every method has to set itself up.
    fn plant(&mut self, root: &Arc<Root>) {
        let residue = &root.residue;
        let cost = self.layers.plant(&self.tree, root);
        if self.root.is_some() {
            self.walk.fuel -= cost;
        } else if self.walk.quota > 0 {
            self.prepare_to_count(residue);
        }
        self.weighted_before = self.count();
        self.met_before = self.tally.count(self.walk.found);
        self.walk.chosen.clone_from(&residue.chosen);
        self.root = Some(Arc::clone(root));
    }

    fn prepare_to_count(&mut self, root: &Residue) {
        let matrix = self.tree.matrix;
        if root.has_bounds() {
            self.vain_tests = -FIRST_VAIN_TESTS * Combinations::cost(matrix, root);
        }
        self.factoriser = self.tree.factorises.then(|| Factoriser::new(matrix, root));
    }

    /// Has a walker that counts drop what it was doing and count `residue`, unless that takes more
    /// than about so much `fuel`.
    pub fn count_within(&mut self, residue: Residue, fuel: Fuel) -> Counted {
        let spent_before = self.fuel_spent();
        let count_before = self.count();
        self.start(&Route::whole(&Root::new(residue)));
        let mut count = None;
        while count.is_none() && self.fuel_spent() - spent_before < fuel {
            if self.advance() == Advance::Done {
                count = Some(self.count() - &count_before);
            }
        }
        Counted { count, fuel: self.fuel_spent() - spent_before }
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
        let mut steps: Vec<_> = self.walk.forks.iter().map(|fork| fork.child..fork.end).collect();
        match &self.next_step {
            Step::Restart => steps.extend(self.steps.iter().rev().cloned()),
            Step::Enter(children) => steps.push(children.clone()),
            Step::Backtrack => {
                // The current node is done, so what is left starts at the nearest sibling.
                let deepest = steps.iter().rposition(|children| children.len() > 1)?;
                steps.truncate(deepest + 1);
                steps[deepest].start += 1;
            }
        }
        Some(Route { root: self.root().clone(), steps })
    }

    /// After a pause, gives up the later half of the children that are left at the highest fork
    /// that has any unvisited. They come after all that this walker keeps.
    pub fn split(&mut self) -> Option<Route> {
        let level = self.walk.forks.iter().position(|fork| fork.child + 1 < fork.end)?;
        if let Some(memo) = &mut self.memo {
            memo.give_away(level);
        }
        let above = &self.walk.forks[..level];
        let mut steps: Vec<_> = above.iter().map(|fork| only_child(fork.child)).collect();
        let fork = &mut self.walk.forks[level];
        let middle = fork.child + (fork.end - fork.child).div_ceil(2);
        steps.push(middle..fork.end);
        fork.end = middle;
        Some(Route { root: self.root().clone(), steps })
    }

    /// Drops what it was doing, and goes to the first node of `route`.
    pub fn go_to(&mut self, route: &Route) -> NodeKind {
        let mut node = self.go_to_root(&route.root);
        for children in &route.steps {
            node = self.go_to_child(children.start);
        }
        node
    }

    /// Drops what it was doing, and goes to the first node below `root`.
    pub fn go_to_root(&mut self, root: &Arc<Root>) -> NodeKind {
        self.go_to_top(root);
        self.go_one_node(Step::Restart)
    }

    /// Goes on from a fork that it has gone to.
    pub fn go_to_child(&mut self, child: u32) -> NodeKind {
        self.go_one_node(Step::Enter(only_child(child)))
    }

    /// Has a walker that counts walk all below a fork that it has gone to, which has so many children.
    /// Returns the nodes that it entered, unless they take more than about so much `fuel`.
    pub fn nodes_below(&mut self, width: u32, fuel: Fuel) -> Option<u64> {
        self.refuel();
        // What the slice starts without has not been spent.
        self.spent -= SLICE - fuel;
        self.walk.fuel = fuel;
        let nodes_before = self.walk.nodes;
        self.next_step = Step::Enter(0..width);
        (self.advance() == Advance::Done).then(|| self.walk.nodes - nodes_before)
    }

    /// The subproblem at the first node of `route`, unless that is dead.
    pub fn residue_at(&mut self, route: &Route) -> Option<Residue> {
        if route.root.order.is_some() {
            assert!(route.steps.is_empty(), "an ordered root is not cut into pieces");
            return Some(route.root.residue.clone());
        }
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
        let stop = self.layers.run(&mut self.walk, step);
        self.walk.quota = quota;
        match stop {
            Stop::Fork { width, live } => NodeKind::Fork { width, live },
            Stop::Solution => NodeKind::Solution,
            Stop::Floor | Stop::Paused => NodeKind::Dead,
        }
    }

    /// It does not pause partway along a route, where it could not say what is left.
    fn is_pause_due(&self) -> bool {
        self.walk.fuel < 0 && self.steps.is_empty()
    }

    fn pause(&mut self) -> Advance {
        let is_first = self.spent == 0;
        let spent = self.refuel();
        self.layers.end_slice(spent);
        if let Some(factoriser) = &mut self.factoriser {
            factoriser.end_slice(spent);
        }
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
        if let Some(factoriser) = &self.factoriser {
            self.walk.watch = self.walk.watch | factoriser.worth_testing();
        }
        if !self.steps.is_empty() {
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
        let children = match self.steps.pop() {
            Some(children) => children,
            None => {
                let is_known = self.recall(bucket)
                    || self.count_by_formula()
                    || self.count_by_components(bucket);
                if is_known {
                    return;
                }
                0..width
            }
        };
        self.next_step = Step::Enter(children);
        if !self.steps.is_empty() {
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
        let place = self.root.as_ref().map_or(0, |root| root.place);
        let push_key = |kind: KeyKind, key: &mut Vec<u64>| match self.layers.ordered() {
            Some(ordered) => push_ordered_key(key, place, ordered),
            None => kind.push_key(key, self.layers.top(), &mut self.scratch),
        };
        let lookup = memo.look_up(push_key, level, bucket, totals, &mut self.tally);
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

    /// Counts the current fork as a product, where that is worth a test. Returns whether it did.
    fn count_by_components(&mut self, bucket: Bucket) -> bool {
        let factoriser = self.factoriser.as_mut();
        let Some(factoriser) = factoriser.filter(|one| one.worth_testing().contains(bucket)) else {
            return false;
        };
        self.layers.top().list_live(&mut self.scratch.live);
        self.layers.top().list_demands(&mut self.scratch.demands);
        let helper = self.helper.get_or_insert_with(|| {
            let mut helper = Walker::new(&Tree { factorises: false, ..self.tree.clone() });
            helper.set_quota(u64::MAX);
            Box::new(helper)
        });
        let nodes_before = helper.nodes();
        let count_within = |component, fuel| helper.count_within(component, fuel);
        let Counted { count, fuel } = factoriser.count(&self.scratch, bucket, count_within);
        self.walk.fuel -= fuel;
        self.walk.nodes += helper.nodes() - nodes_before;

        let Some(count) = count else { return false };
        let digits = count.to_u64_digits();
        if self.tally.is_wanted_among(&digits, self.walk.found) {
            return false;
        }
        self.tally.skip(&digits);
        // As one tree, it would have had at least a node for each solution.
        self.tally.skipped.nodes += count.to_f64().unwrap_or(f64::INFINITY);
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
