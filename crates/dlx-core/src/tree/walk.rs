//! Backtracking without recursion: the loop that both engines run.

use std::ops::Range;

use crate::matrix::Demand;

/// Where a walk stands, and when it should stop. It spans every engine on the way down.
#[derive(Default)]
pub(super) struct Walk {
    /// The forks above the current node.
    pub forks: Vec<Fork>,
    /// The rows taken on the way to the current node.
    pub chosen: Vec<u32>,
    /// Stop rather than back out of one of this many forks.
    pub floor: usize,
    /// Stop at a new fork if its [`bucket`] is in this set.
    pub watch: u64,
    /// Stop when this runs out. The unit is about a nanosecond, but comes from counting.
    pub fuel: i64,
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

pub(super) enum Stop {
    Solution,
    /// At a fork that has not been entered.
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
pub(super) enum Node {
    Dead,
    Solved,
    Fork { width: u32 },
}

/// Groups nodes by their number of live rows. Buckets end at …, 48, 64, 96, 128, 192, ….
#[inline(always)]
pub(super) fn bucket(live: u32) -> usize {
    let n = live.max(3) - 1;
    let octave = n.ilog2();
    (2 * octave + ((n >> (octave - 1)) & 1)) as usize
}

/// An engine at work on a subproblem, as the walker sees it.
pub(super) trait Layer {
    fn run(&mut self, walk: &mut Walk, step: Step) -> Stop;

    /// At a fork, lists the live rows in ascending order.
    fn list_live(&self, live: &mut Vec<u32>);

    /// At a fork, lists the columns that need a row or have a live one, in ascending order.
    fn list_demands(&self, demands: &mut Vec<Demand>);
}

/// An engine's moves. A `level` counts the forks above a fork, from the root of the tree.
pub(super) trait Board {
    /// Goes to the top of the subproblem.
    fn restart(&mut self, level: usize);

    /// Takes every forced row.
    fn settle(&mut self, chosen: &mut Vec<u32>, fuel: &mut i64) -> Node;

    /// The number of live rows.
    fn live(&self) -> u32;

    /// Remembers the fork that `settle` found, passing over its first `skipped` children.
    fn open(&mut self, level: usize, skipped: u32);

    /// Goes from anywhere below an open fork to its next child.
    fn descend(&mut self, level: usize, chosen: &mut Vec<u32>);
}

impl Walk {
    /// Walks depth first until there is a reason to stop.
    #[inline(always)]
    pub fn run(&mut self, board: &mut impl Board, step: Step) -> Stop {
        // Whether the board is at a node that has not been looked at yet.
        let mut fresh = true;
        match step {
            Step::Restart => board.restart(self.forks.len()),
            Step::Enter(children) => self.enter(board, children),
            Step::Backtrack => fresh = false,
        }
        loop {
            if fresh {
                match board.settle(&mut self.chosen, &mut self.fuel) {
                    Node::Dead => {}
                    Node::Solved => {
                        self.found += 1;
                        if self.found >= self.quota {
                            return Stop::Solution;
                        }
                    }
                    Node::Fork { width } => {
                        let watched =
                            self.watch != 0 && (self.watch >> bucket(board.live())) & 1 == 1;
                        if watched || self.fuel < 0 {
                            return Stop::Fork { width, live: board.live() };
                        }
                        self.enter(board, 0..width);
                        continue;
                    }
                }
                if self.fuel < 0 {
                    return Stop::Paused;
                }
            }
            if !self.next_sibling(board) {
                return Stop::Floor;
            }
            fresh = true;
        }
    }

    #[inline(always)]
    fn enter(&mut self, board: &mut impl Board, children: Range<u32>) {
        let (level, chosen) = (self.forks.len(), self.chosen.len() as u32);
        self.forks.push(Fork { child: children.start, end: children.end, chosen });
        self.nodes += 1;
        board.open(level, children.start);
        board.descend(level, &mut self.chosen);
    }

    /// Moves to the next child of the deepest fork above the floor that has one.
    #[inline(always)]
    fn next_sibling(&mut self, board: &mut impl Board) -> bool {
        while self.forks.len() > self.floor {
            let level = self.forks.len() - 1;
            let fork = &mut self.forks[level];
            fork.child += 1;
            if fork.child < fork.end {
                self.chosen.truncate(fork.chosen as usize);
                self.nodes += 1;
                board.descend(level, &mut self.chosen);
                return true;
            }
            self.forks.pop();
        }
        false
    }
}
