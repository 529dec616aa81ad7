//! Backtracking without recursion: the loop that every engine runs.

use std::ops::Range;

use super::bucket::{Bucket, BucketSet};
use crate::fuel::Fuel;
use crate::matrix::{Demand, Row};

/// A column with room for several of this many rows has too many combinations to go through.
pub(super) const MANY_ROWS: u32 = 32;
/// A walk stops at this many such forks in a row, and after that ever more seldom.
const FIRST_COMBINATIONS: u32 = 16;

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
    /// How many forks in a row have been on a combination, up to the one that was found last.
    pub streak: u32,
}

pub(super) struct Fork {
    /// The child being visited.
    pub child: u32,
    /// One past the last child to visit.
    pub end: u32,
    /// The number of rows taken on the way to it.
    chosen: u32,
    /// The walk's streak when it was found.
    streak: u32,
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

    /// Whether the column of the fork that `settle` found, which has this many children, has
    /// [`MANY_ROWS`] and room for several.
    fn forks_on_combination(&self, width: u32) -> bool;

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
                        self.streak = self.streak_at(engine, width);
                        if self.is_watched(engine) || self.fuel < 0 || self.may_have_formula() {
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

    /// Whether the fork that was found last is worth testing for a count by formula. That depends
    /// only on its place in the tree.
    #[inline(always)]
    pub fn may_have_formula(&self) -> bool {
        (1..=FIRST_COMBINATIONS).contains(&self.streak) || self.streak.is_power_of_two()
    }

    #[inline(always)]
    fn streak_at(&self, engine: &impl Moves, width: u32) -> u32 {
        if !engine.forks_on_combination(width) {
            return 0;
        }
        1 + self.forks.last().map_or(0, |parent| parent.streak)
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
        self.forks.push(Fork {
            child: children.start,
            end: children.end,
            chosen,
            streak: self.streak,
        });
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
