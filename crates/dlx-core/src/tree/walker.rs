//! One thread's walk of the tree: follows a route, pauses, splits its work, and remembers counts.

use std::ops::Range;

use num_bigint::BigUint;

use super::layers::Layers;
use super::memo::{Memo, Totals};
use super::walk::{Step, Stop, Walk, bucket};
use super::{Route, Tree};
use crate::fuel::{Advance, SLICE};
use crate::matrix::Residue;

/// A node, seen by itself.
#[derive(Clone, Copy)]
pub(crate) enum NodeKind {
    Dead,
    Solution,
    Fork { width: u32, live: u32 },
}

pub(crate) struct Walker<'m> {
    tree: Tree<'m>,
    walk: Walk,
    step: Step,
    /// The part of the route still to follow, last fork first.
    route: Route,
    /// Nodes that were entered only to follow a route.
    replayed: u64,
    /// The fuel of the slices before this one.
    spent: i64,
    layers: Layers,
    memo: Option<Memo>,
    scratch: Residue,
}

impl<'m> Walker<'m> {
    /// A walker at the start of the whole tree, which stops at every solution.
    pub fn new(tree: &Tree<'m>) -> Self {
        Self {
            walk: Walk { chosen: tree.root.chosen.clone(), fuel: SLICE, ..Walk::default() },
            tree: tree.clone(),
            step: Step::Restart,
            route: Route::new(),
            replayed: 0,
            spent: 0,
            layers: Layers::new(tree),
            memo: None,
            scratch: Residue::default(),
        }
    }

    /// Drops what it was doing, and goes to the start of `route`.
    pub fn start(&mut self, route: &Route) {
        self.walk.forks.clear();
        self.walk.chosen.truncate(self.tree.root.chosen.len());
        self.layers.clear();
        self.memo.iter_mut().for_each(Memo::abandon);
        self.route.clear();
        self.route.extend(route.iter().rev().cloned());
        self.step = Step::Restart;
    }

    /// Passes over solutions, only counting them, until there have been this many.
    pub fn set_quota(&mut self, quota: u64) {
        self.walk.quota = quota;
        let table = self.tree.table.clone().filter(|_| quota > 0);
        self.memo = table.map(|table| Memo::new(table, self.tree.matrix, &self.tree.root));
    }

    /// The rows of the current node, in no particular order.
    pub fn chosen(&self) -> &[u32] {
        &self.walk.chosen
    }

    /// The nodes entered so far. However a tree is cut into routes, these add up to the same.
    pub fn nodes(&self) -> u64 {
        self.walk.nodes - self.replayed
    }

    pub fn fuel_spent(&self) -> i64 {
        self.spent + SLICE - self.walk.fuel
    }

    /// The solutions counted so far.
    pub fn count(&self) -> BigUint {
        self.memo.as_ref().map_or(BigUint::ZERO, Memo::count) + self.walk.found
    }

    /// The size of the part of the tree that has been dealt with.
    pub fn covered(&self) -> f64 {
        self.nodes() as f64 + self.memo.as_ref().map_or(0.0, |memo| memo.skipped)
    }

    /// Drops what it was doing, and goes to the first node of `route`.
    pub fn go_to(&mut self, route: &[Range<u32>]) -> NodeKind {
        self.start(&Route::new());
        let root = self.look_by(Step::Restart);
        route.iter().fold(root, |_, children| self.go_to_child(children.start))
    }

    /// The subproblem at the first node of `route`, unless that is dead.
    pub fn residue_at(&mut self, route: &Route) -> Option<Residue> {
        let sight = self.go_to(route);
        let mut residue = Residue { chosen: self.walk.chosen.clone(), ..Residue::default() };
        if let NodeKind::Fork { .. } = sight {
            self.layers.top().list_live(&mut residue.live);
            self.layers.top().list_demands(&mut residue.demands);
        }
        (!matches!(sight, NodeKind::Dead)).then_some(residue)
    }

    /// Goes to a child of the fork that it is looking at.
    pub fn go_to_child(&mut self, child: u32) -> NodeKind {
        self.look_by(Step::Enter(child..child + 1))
    }

    fn look_by(&mut self, step: Step) -> NodeKind {
        (self.walk.floor, self.walk.watch) = (usize::MAX, u64::MAX);
        let quota = std::mem::take(&mut self.walk.quota);
        let stop = self.layers.top().run(&mut self.walk, step);
        self.walk.quota = quota;
        match stop {
            Stop::Fork { width, live } => NodeKind::Fork { width, live },
            Stop::Solution => NodeKind::Solution,
            Stop::Floor | Stop::Paused => NodeKind::Dead,
        }
    }

    /// Returns the fuel spent since the last time.
    pub fn refuel(&mut self) -> i64 {
        let spent = SLICE - std::mem::replace(&mut self.walk.fuel, SLICE);
        self.spent += spent;
        spent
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
        self.memo.iter_mut().for_each(|memo| memo.lose(level));
        let (above, fork) = self.walk.forks[..=level].split_at_mut(level);
        let mut route: Route = above.iter().map(|fork| fork.child..fork.child + 1).collect();
        let kept = fork[0].child + (fork[0].end - fork[0].child).div_ceil(2);
        route.push(kept..std::mem::replace(&mut fork[0].end, kept));
        Some(route)
    }

    /// Runs the top engine until it stops.
    fn run(&mut self) -> Stop {
        let (floor, watch) =
            self.memo.as_ref().map_or((0, 0), |memo| (memo.floor(), memo.accounts.solvent));
        self.walk.floor = self.layers.base().max(floor);
        self.walk.watch =
            if self.route.is_empty() { self.layers.worth_packing() | watch } else { u64::MAX };
        self.layers.run(&mut self.walk, std::mem::replace(&mut self.step, Step::Backtrack))
    }

    fn pause(&mut self) -> Advance {
        let first = self.spent == 0;
        let spent = self.refuel();
        self.layers.accounts.grant(spent / 256);
        if let Some(memo) = &mut self.memo {
            // A search that is over by its first pause has no use for a table.
            memo.accounts.grant(if first { SLICE / 8 } else { spent / 1024 });
        }
        Advance::Paused
    }

    /// Decides what to do at a fork that the engine stopped at.
    fn arrive(&mut self, width: u32, live: u32) {
        let (bucket, children, totals) = (bucket(live), self.route.pop(), self.totals());
        if let Some(memo) = &mut self.memo
            && children.is_none()
            && (memo.accounts.solvent >> bucket) & 1 == 1
        {
            let (known, cost) = memo.arrive(
                self.layers.top(),
                &mut self.scratch,
                (self.walk.forks.len(), bucket),
                totals,
            );
            self.walk.fuel -= cost;
            if known {
                return;
            }
        }
        self.step = Step::Enter(children.unwrap_or(0..width));
        if !self.route.is_empty() {
            // Whoever first came this way has counted this node.
            self.replayed += 1;
        } else if (self.layers.worth_packing() >> bucket) & 1 == 1 {
            self.layers.pack(&self.tree, &mut self.walk, bucket, &mut self.scratch);
        }
    }

    /// Closes what ends at the floor. Returns whether there is anything above it.
    fn leave_floor(&mut self) -> bool {
        let (level, totals) = (self.walk.forks.len(), self.totals());
        if let Some(memo) = &mut self.memo {
            memo.leave(level, totals);
        }
        level > self.layers.base() || self.layers.pop()
    }

    fn totals(&self) -> Totals {
        Totals { found: self.walk.found, nodes: self.walk.nodes, fuel: self.fuel_spent() }
    }
}
