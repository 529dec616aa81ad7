//! One thread's walk of the tree, through a stack of ever smaller engines.

use num_bigint::BigUint;

use super::advisor::{self, Accounts};
use super::bits::{Bits, Numbering, Shape};
use super::links::Links;
use super::walk::{Layer, Step, Stop, Walk, bucket};
use super::{Residue, Route, Tree};
use crate::Engine;

/// The fuel between pauses.
pub(crate) const SLICE: i64 = 200_000;

pub(crate) enum Advance {
    /// [`Walker::chosen`] is a solution.
    Solution,
    /// A slice of work is done.
    Paused,
    /// The route is finished.
    Done,
}

/// A node, seen by itself.
#[derive(Clone, Copy)]
pub(crate) enum Sight {
    Dead,
    Solution,
    Fork { width: u32 },
}

pub(crate) struct Walker<'m> {
    tree: Tree<'m>,
    walk: Walk,
    step: Step,
    /// The part of the route still to follow, last fork first.
    route: Route,
    replayed: u64,
    layers: Layers,
    accounts: Accounts,
    residue: Residue,
}

/// The engines on the way down: perhaps `links`, then any number of `bits`.
struct Layers {
    links: Option<Links>,
    /// As many are in use as there are `stints`. The rest keep their memory for later.
    bits: Vec<Bits>,
    stints: Vec<Stint>,
    numbering: Numbering,
}

/// The stay of one `bits` engine on the stack.
struct Stint {
    /// The number of forks above it.
    base: usize,
    bucket: usize,
    /// What the engine above would have spent on each step.
    old_step_cost: i64,
    /// The fuel spent in this engine itself.
    spent: i64,
}

impl Layers {
    fn top(&mut self) -> &mut dyn Layer {
        match (self.stints.len(), &mut self.links) {
            (0, Some(links)) => links,
            (stints, _) => &mut self.bits[stints - 1],
        }
    }

    fn top_shape(&self) -> Option<Shape> {
        self.stints.len().checked_sub(1).map(|top| self.bits[top].shape())
    }

    fn push(&mut self, tree: &Tree<'_>, residue: &Residue, stint: Stint) {
        if self.bits.len() == self.stints.len() {
            self.bits.push(Bits::new(tree.level));
        }
        self.bits[self.stints.len()].pack(tree.matrix, residue, &mut self.numbering);
        self.stints.push(stint);
    }

    /// How many stints belong to the root.
    fn permanent(&self) -> usize {
        usize::from(self.links.is_none())
    }
}

impl<'m> Walker<'m> {
    /// A walker at the start of the whole tree, which stops at every solution.
    pub fn new(tree: &Tree<'m>) -> Self {
        let mut layers = Layers {
            links: None,
            bits: Vec::new(),
            stints: Vec::new(),
            numbering: Numbering::default(),
        };
        let old_step_cost = advisor::links_step_cost(&tree.root, tree.root.ones(tree.matrix));
        if suits_bits(tree, &tree.root, old_step_cost) {
            layers.push(tree, &tree.root, Stint { base: 0, bucket: 0, old_step_cost, spent: 0 });
        } else {
            layers.links = Some(Links::new(tree.matrix, &tree.root));
        }
        Self {
            walk: Walk { chosen: tree.root.chosen.clone(), fuel: SLICE, ..Walk::default() },
            tree: tree.clone(),
            step: Step::Restart,
            route: Route::new(),
            replayed: 0,
            layers,
            accounts: Accounts::new(1, 10 * SLICE),
            residue: Residue::default(),
        }
    }

    /// Drops what it was doing, and goes to the start of `route`.
    pub fn start(&mut self, route: &Route) {
        self.walk.forks.clear();
        self.walk.chosen.truncate(self.tree.root.chosen.len());
        self.layers.stints.truncate(self.layers.permanent());
        self.route.clear();
        self.route.extend(route.iter().rev().cloned());
        self.step = Step::Restart;
    }

    /// Passes over solutions, only counting them, until there have been this many.
    pub fn set_quota(&mut self, quota: u64) {
        self.walk.quota = quota;
    }

    /// The rows of the current node, in no particular order.
    pub fn chosen(&self) -> &[u32] {
        &self.walk.chosen
    }

    /// The nodes entered so far. However a tree is cut into routes, these add up to the same.
    pub fn nodes(&self) -> u64 {
        self.walk.nodes - self.replayed
    }

    /// The solutions counted so far.
    pub fn count(&self) -> BigUint {
        self.walk.found.into()
    }

    /// The size of the part of the tree that has been dealt with.
    pub fn covered(&self) -> f64 {
        self.nodes() as f64
    }

    /// Drops what it was doing, and goes to the node that is reached by these children.
    pub fn look(&mut self, path: &[u32]) -> Sight {
        self.start(&Route::new());
        let root = self.look_by(Step::Restart);
        path.iter().fold(root, |_, &child| self.look_below(child))
    }

    /// Goes to a child of the fork that it is looking at.
    pub fn look_below(&mut self, child: u32) -> Sight {
        self.look_by(Step::Enter(child..child + 1))
    }

    fn look_by(&mut self, step: Step) -> Sight {
        (self.walk.floor, self.walk.watch, self.walk.quota) = (usize::MAX, u64::MAX, 0);
        match self.layers.top().run(&mut self.walk, step) {
            Stop::Fork { width, .. } => Sight::Fork { width },
            Stop::Solution => Sight::Solution,
            Stop::Floor | Stop::Paused => Sight::Dead,
        }
    }

    /// Returns the fuel spent since the last time.
    pub fn refuel(&mut self) -> i64 {
        SLICE - std::mem::replace(&mut self.walk.fuel, SLICE)
    }

    pub fn advance(&mut self) -> Advance {
        if self.walk.fuel < 0 && self.route.is_empty() {
            return self.pause();
        }
        loop {
            match self.run() {
                Stop::Solution => {
                    // Whoever asked for it will sort it and print it.
                    self.walk.fuel -= 10 * self.walk.chosen.len() as i64;
                    return Advance::Solution;
                }
                Stop::Paused => return self.pause(),
                Stop::Floor if self.leave_floor() => {}
                Stop::Floor => return Advance::Done,
                Stop::Fork { width, live } => {
                    self.arrive(width, live);
                    if self.walk.fuel < 0 && self.route.is_empty() {
                        return self.pause();
                    }
                }
            }
        }
    }

    /// After a pause, the route that is left, if any.
    pub fn remainder(&self) -> Option<Route> {
        let mut route: Route = self.walk.forks.iter().map(|fork| fork.child..fork.end).collect();
        match &self.step {
            Step::Restart => route.extend(self.route.iter().rev().cloned()),
            Step::Enter(children) => route.push(children.clone()),
            Step::Backtrack => {
                route.truncate(route.iter().rposition(|children| children.len() > 1)? + 1);
                route.last_mut()?.start += 1;
            }
        }
        Some(route)
    }

    /// After a pause, gives up the unvisited children of the highest fork that has any. They come
    /// after all that this walker keeps.
    pub fn split(&mut self) -> Option<Route> {
        let level = self.walk.forks.iter().position(|fork| fork.child + 1 < fork.end)?;
        let (above, fork) = self.walk.forks[..=level].split_at_mut(level);
        let mut route: Route = above.iter().map(|fork| fork.child..fork.child + 1).collect();
        let kept = fork[0].child + (fork[0].end - fork[0].child).div_ceil(2);
        route.push(kept..std::mem::replace(&mut fork[0].end, kept));
        Some(route)
    }

    /// Runs the top engine until it stops.
    fn run(&mut self) -> Stop {
        self.walk.floor = self.layers.stints.last().map_or(0, |stint| stint.base);
        self.walk.watch = if self.route.is_empty() { self.worth_packing() } else { u64::MAX };
        let (fuel, step) = (self.walk.fuel, std::mem::replace(&mut self.step, Step::Backtrack));
        let stop = self.layers.top().run(&mut self.walk, step);
        if let Some(stint) = self.layers.stints.last_mut() {
            stint.spent += fuel - self.walk.fuel;
        }
        stop
    }

    fn pause(&mut self) -> Advance {
        let spent = self.refuel();
        self.accounts.grant(spent / 256);
        Advance::Paused
    }

    /// Decides what to do at a fork that the engine stopped at.
    fn arrive(&mut self, width: u32, live: u32) {
        self.step = Step::Enter(self.route.pop().unwrap_or(0..width));
        if !self.route.is_empty() {
            // Whoever first came this way has counted this node.
            self.replayed += 1;
        } else if (self.worth_packing() >> bucket(live)) & 1 == 1 {
            self.pack(bucket(live));
        }
    }

    /// The buckets in which to hand over to a smaller engine.
    fn worth_packing(&self) -> u64 {
        match (self.tree.engine, self.layers.top_shape()) {
            (Engine::Links, _) => 0,
            (_, Some(shape)) => self.accounts.solvent & advisor::smaller_than(shape.words),
            (_, None) => self.accounts.solvent & advisor::smaller_than(2048),
        }
    }

    fn pack(&mut self, bucket: usize) {
        let (tree, residue) = (&self.tree, &mut self.residue);
        self.layers.top().list_live(&mut residue.live);
        self.layers.top().list_demands(&mut residue.demands);
        let ones = residue.ones(tree.matrix);
        let cost = advisor::packing_cost(residue, ones);
        self.walk.fuel -= cost;
        self.accounts.credit(bucket, -cost);
        let shape = self.layers.top_shape();
        let old_step_cost =
            shape.map_or_else(|| advisor::links_step_cost(residue, ones), Shape::step_cost);
        if shape.is_some() || suits_bits(tree, residue, old_step_cost) {
            self.layers.push(
                tree,
                residue,
                Stint { base: self.walk.forks.len(), bucket, old_step_cost, spent: 0 },
            );
            self.walk.watch = u64::MAX;
            let stop = self.layers.top().run(&mut self.walk, Step::Restart);
            debug_assert!(matches!(stop, Stop::Fork { .. }), "the engines disagree on a node");
        }
    }

    /// Closes what ends at the floor. Returns whether there is anything above it.
    fn leave_floor(&mut self) -> bool {
        if self.layers.stints.len() == self.layers.permanent() {
            return false;
        }
        let step_cost = self.layers.top_shape().map_or(1, Shape::step_cost);
        if let Some(stint) = self.layers.stints.pop() {
            let saved = (stint.spent / step_cost).saturating_mul(stint.old_step_cost - step_cost);
            self.accounts.credit(stint.bucket, saved);
        }
        true
    }
}

fn suits_bits(tree: &Tree<'_>, residue: &Residue, links_step_cost: i64) -> bool {
    let wanted = match tree.engine {
        Engine::Links => false,
        Engine::Bits => true,
        _ => Shape::of(residue).step_cost() < links_step_cost,
    };
    wanted && Shape::holds(tree.matrix, residue)
}
