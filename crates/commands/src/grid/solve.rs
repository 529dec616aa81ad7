//! Lists and counts a puzzle's solutions, or gives its matrix.

use std::ops::ControlFlow;

use grizzly::Puzzle;

use super::remarks;
use super::solution::{Format, Solution};
use crate::emit::{Emit, Emitted};
use crate::error::Error;
use crate::host::Host;
use crate::outcome::Outcome;
use crate::request::Request;
use crate::search::{Sink, search, tick};

/// A puzzle with this many solutions is not solved ahead, where they would all have to be kept. It
/// waits for its turn, and then has all the threads.
const MOST_AHEAD: u64 = 200;
/// Brute force can find solutions so fast that telling the host of each would slow it.
const SOLUTIONS_PER_TICK: u64 = 256;

/// How solutions are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// By a search of the puzzle's matrix.
    #[default]
    ExactCover,
    /// By trying every permutation of one row after another.
    BruteForce,
}

/// Asks for a puzzle's solutions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solve {
    /// The most to look for.
    pub limit: Option<u64>,
    /// How to find them.
    pub algorithm: Algorithm,
    /// How they are written.
    pub format: Format,
    /// Where the puzzle starts, for the JSON, if it comes from a file.
    pub line: Option<usize>,
}

/// What [`Solve::prepare`] found out. The default is nothing.
#[derive(Debug, Default)]
pub struct Prepared {
    /// All the solutions that were asked for.
    solutions: Option<Vec<grizzly::Solution>>,
}

impl Solve {
    /// Finds the solutions ahead of need if they are few, so that several puzzles can be worked on
    /// side by side and still be answered in order.
    pub fn prepare(&self, puzzle: &Puzzle, host: &impl Host) -> Prepared {
        let limit = self.limit.unwrap_or(u64::MAX).min(MOST_AHEAD);
        let mut found = Vec::new();
        let mut keep = |record: &Solution<'_>| {
            found.push(record.solution.clone());
            ControlFlow::Continue(())
        };
        let few = Self { limit: Some(limit), ..*self };
        let outcome = few.list(puzzle, Prepared::default(), host, Sink::Records(&mut keep));
        // A search that failed or was stopped is reported when it is tried again.
        let finished = outcome.is_ok_and(|outcome| outcome.finished);
        let has_all = finished && (found.len() as u64) < MOST_AHEAD;
        Prepared { solutions: has_all.then_some(found) }
    }

    /// Hands `sink` each solution.
    pub fn list<'p>(
        &self,
        puzzle: &'p Puzzle,
        prepared: Prepared,
        host: &impl Host,
        mut sink: Sink<'_, Solution<'p>>,
    ) -> Result<Outcome, Error> {
        let record = |solution| Solution { solution, puzzle, format: self.format, line: self.line };
        let outcome = if let Some(solutions) = prepared.solutions {
            let count = solutions.len() as u64;
            for solution in solutions {
                if sink.take(&record(solution)).is_break() {
                    break;
                }
            }
            Outcome::known(count)
        } else if self.algorithm == Algorithm::BruteForce {
            self.brute_force(puzzle, host, |solution| sink.take(&record(solution.clone())))
        } else {
            let cover = puzzle.cover()?;
            let search = search(cover.matrix(), self.limit, host);
            sink.take_all(search, |rows| record(cover.solution(rows)))
        };
        Ok(explained(outcome, puzzle))
    }

    /// Counts them, which is much faster.
    pub fn count(
        &self,
        puzzle: &Puzzle,
        prepared: Prepared,
        host: &impl Host,
    ) -> Result<Outcome, Error> {
        let outcome = if let Some(solutions) = prepared.solutions {
            Outcome::known(solutions.len() as u64)
        } else if self.algorithm == Algorithm::BruteForce {
            self.brute_force(puzzle, host, |_| ControlFlow::Continue(()))
        } else {
            let cover = puzzle.cover()?;
            search(cover.matrix(), self.limit, host).count().into()
        };
        Ok(explained(outcome, puzzle))
    }

    fn brute_force(
        &self,
        puzzle: &Puzzle,
        host: &impl Host,
        mut each: impl FnMut(&grizzly::Solution) -> ControlFlow<()>,
    ) -> Outcome {
        let mut found = 0_u64;
        let mut stopped = false;
        let nodes = puzzle.brute_force(|solution| {
            if let Some(solution) = solution {
                found += 1;
                stopped = each(solution).is_break();
            }
            if self.limit == Some(found) {
                return ControlFlow::Break(());
            }
            let tick_is_due = solution.is_none() || found.is_multiple_of(SOLUTIONS_PER_TICK);
            if tick_is_due && !stopped {
                stopped = tick(host, None, &found.into()).is_break();
            }
            if stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        Outcome::searched(found, nodes, !stopped || self.limit == Some(found))
    }
}

fn explained(outcome: Outcome, puzzle: &Puzzle) -> Outcome {
    let has_sentences = puzzle.has_sentences();
    let outcome = outcome.explained(|| Some(remarks::advice_on_none(has_sentences)));
    outcome.if_several(remarks::on_several(has_sentences))
}

impl Request<Puzzle> for Emit {
    type Record<'p> = Emitted;

    fn run(&self, puzzle: &Puzzle, _: &impl Host) -> Result<Emitted, Error> {
        Ok(puzzle.cover()?.named_matrix().into())
    }
}
