//! Backtracking without recursion: the loop that both engines run.

use std::ops::Range;

use super::bucket::{Bucket, BucketSet};
use crate::fuel::Fuel;
use crate::matrix::{Demand, Row};

/// Where a walk stands, and when it should stop. It spans every engine on the way down.
#[derive(Default)]
pub(super) struct Walk {
    /// The forks above the current node.
    pub forks: Vec<Fork>,
    /// The rows taken on the way to the current node.
    pub chosen: Vec<Row>,
    /// Stop rather than back out of one of this many forks.
    pub floor: usize,
    /// Stop at a new fork if its bucket is in this set.
    pub watch: BucketSet,
    /// Stop when this runs out.
    pub fuel: Fuel,
    /// Stop at a solution once `found` reaches this.
    pub quota: u64,
    /// Children of forks entered.
    pub nodes: u64,
    /// Solutions met.
    pub found: u64,
}

pub(super) struct Fork {
    /// The child being visited.
    pub child: u32,
    /// One past the last child to visit.
    pub end: u32,
    /// The number of rows taken on the way to it.
    chosen: u32,
}

/// How to go on.
#[derive(Clone)]
pub(super) enum Step {
    /// From the top of the engine's subproblem.
    Restart,
    /// Into these children of the fork that the walk stopped at.
    Enter(Range<u32>),
    /// Away from the current node.
    Backtrack,
}

/// Where a walk stopped.
pub(super) enum Stop {
    Solution,
    /// At a fork that has not been entered, with this many children and this many live rows.
    Fork {
        width: u32,
        live: u32,
    },
    /// Everything above the floor is done.
    Floor,
    /// Out of fuel, and about to backtrack.
    Paused,
}

/// What a node is, once its forced rows are taken.
pub(super) enum Settled {
    Dead,
    Solution,
    Fork { width: u32 },
}

/// An engine at work on a subproblem, as the walker sees it.
pub(super) trait Layer {
    fn run(&mut self, walk: &mut Walk, step: Step) -> Stop;

    /// At a fork, lists the live rows in ascending order.
    fn list_live(&self, live: &mut Vec<Row>);

    /// At a fork, lists the columns that need a row or have a live one, in ascending order.
    fn list_demands(&self, demands: &mut Vec<Demand>);
}

/// An engine's moves. A `level` counts the forks above a fork, from the root of the tree.
pub(super) trait Moves {
    /// Goes to the top of the subproblem.
    fn restart(&mut self, level: usize);

    /// Takes every forced row.
    fn settle(&mut self, chosen: &mut Vec<Row>, fuel: &mut Fuel) -> Settled;

    /// The number of live rows.
    fn live(&self) -> u32;

    /// Remembers the fork that `settle` found, passing over its first `skipped` children.
    fn open(&mut self, level: usize, skipped: u32);

    /// Goes from anywhere below an open fork to its next child.
    fn descend(&mut self, level: usize, chosen: &mut Vec<Row>);
}

impl Walk {
    /// Walks depth first until there is a reason to stop.
    #[inline(always)]
    pub fn run(&mut self, engine: &mut impl Moves, step: Step) -> Stop {
        // Whether the engine is at a node that has not been looked at yet.
        let mut fresh = true;
        match step {
            Step::Restart => engine.restart(self.forks.len()),
            Step::Enter(children) => self.enter(engine, children),
            Step::Backtrack => fresh = false,
        }
        loop {
            if fresh {
                match engine.settle(&mut self.chosen, &mut self.fuel) {
                    Settled::Dead => {}
                    Settled::Solution => {
                        self.found += 1;
                        if self.found >= self.quota {
                            return Stop::Solution;
                        }
                    }
                    Settled::Fork { width } => {
                        if self.is_watched(engine) || self.fuel < 0 {
                            return Stop::Fork { width, live: engine.live() };
                        }
                        self.enter(engine, 0..width);
                        continue;
                    }
                }
                if self.fuel < 0 {
                    return Stop::Paused;
                }
            }
            fresh = self.next_sibling(engine);
            if !fresh {
                return Stop::Floor;
            }
        }
    }

    /// The live rows are not even counted unless some bucket is watched.
    #[inline(always)]
    fn is_watched(&self, engine: &impl Moves) -> bool {
        self.watch != BucketSet::NONE && self.watch.contains(Bucket::of(engine.live()))
    }

    #[inline(always)]
    fn enter(&mut self, engine: &mut impl Moves, children: Range<u32>) {
        let level = self.forks.len();
        let chosen = self.chosen.len() as u32;
        self.forks.push(Fork { child: children.start, end: children.end, chosen });
        self.nodes += 1;
        engine.open(level, children.start);
        engine.descend(level, &mut self.chosen);
    }

    /// Moves to the next child of the deepest fork above the floor that has one, if any does.
    #[inline(always)]
    fn next_sibling(&mut self, engine: &mut impl Moves) -> bool {
        while self.forks.len() > self.floor {
            let level = self.forks.len() - 1;
            let fork = &mut self.forks[level];
            fork.child += 1;
            if fork.child < fork.end {
                self.chosen.truncate(fork.chosen as usize);
                self.nodes += 1;
                engine.descend(level, &mut self.chosen);
                return true;
            }
            self.forks.pop();
        }
        false
    }
}
