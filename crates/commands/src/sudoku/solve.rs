//! Lists and counts a puzzle's solutions, tells the search for them, or gives its matrix.

use std::ops::ControlFlow;

use dlx_core::Event;
use serde::Serialize;
use suds::{Cover, Grid, Narrator, Puzzle, Verdict, Walk, Walked};

use super::prepare::Prepared;
use super::solution::{Format, Solution};
use super::solver::solver;
use crate::emit::{Emit, Emitted};
use crate::error::Error;
use crate::host::Host;
use crate::outcome::Outcome;
use crate::page::Page;
use crate::record::Record;
use crate::request::Request;
use crate::search::{Sink, search, tick};

/// From this many solutions, counting is left to dlx-core, which has threads and shows progress.
const MOST_BY_KERNEL: u64 = 50_000;

/// Asks for a puzzle's solutions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solve {
    /// The most to look for.
    pub limit: Option<u64>,
    /// How they are written.
    pub format: Format,
    /// Where the puzzle starts in its file, if its solutions are to say.
    pub line: Option<usize>,
}

/// One part of the story of a search.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Traced<'p> {
    /// A guess, a forced digit or a dead end.
    Move {
        /// In words, indented by the guesses that it rests on.
        text: String,
        /// Whether it starts the story, or takes it up after a solution.
        #[serde(skip)]
        opens: bool,
    },
    /// What the moves so far have come to.
    Solution(Solution<'p>),
}

impl Solve {
    /// Hands `sink` each solution.
    pub fn list<'p>(
        &self,
        puzzle: &'p Puzzle,
        prepared: Prepared,
        host: &impl Host,
        mut sink: Sink<'_, Solution<'p>>,
    ) -> Outcome {
        if let Some(mut walk) = solver(host.settings()).walk(puzzle) {
            let take = |_: &Walk<'_>, grid| sink.take(&self.record(puzzle, grid));
            return self.follow(puzzle, &mut walk, host, take);
        }
        match prepared.verdict {
            Some(Verdict::None) => unsolvable(puzzle),
            Some(Verdict::Unique(grid)) => {
                // Nothing is left to stop.
                let _ = sink.take(&self.record(puzzle, grid));
                Outcome::known(1)
            }
            Some(Verdict::Multiple(_)) | None => with_cover(puzzle, |cover| {
                let search = search(cover.matrix(), self.limit, host);
                sink.take_all(search, |rows| self.record(puzzle, cover.solution(rows)))
            }),
        }
    }

    /// Counts them, which is much faster.
    pub fn count(&self, puzzle: &Puzzle, prepared: Prepared, host: &impl Host) -> Outcome {
        let known = match prepared.verdict {
            Some(Verdict::None) => return unsolvable(puzzle),
            Some(Verdict::Unique(_)) => Some(1),
            Some(Verdict::Multiple(_)) => self.count_by_kernel(puzzle, host),
            None => None,
        };
        if let Some(outcome) = self.count_by_walk(puzzle, host) {
            return outcome;
        }
        match known {
            Some(count) => Outcome::known(count),
            None => {
                with_cover(puzzle, |cover| search(cover.matrix(), self.limit, host).count().into())
            }
        }
    }

    /// Tells `each` of every move of dancing links, with each solution where it is found.
    pub fn trace<'p>(
        &self,
        puzzle: &'p Puzzle,
        host: &impl Host,
        mut each: impl FnMut(&Traced<'p>) -> ControlFlow<()>,
    ) -> Outcome {
        with_cover(puzzle, |cover| {
            let mut narrator = Narrator::new(cover);
            let mut opens = true;
            let report = search(cover.matrix(), self.limit, host).observe(|event| {
                if let Some(text) = narrator.tell(event) {
                    each(&Traced::Move { text, opens })?;
                    opens = false;
                }
                if let Event::Solution { rows, .. } = event {
                    each(&Traced::Solution(self.record(puzzle, cover.solution(rows))))?;
                    opens = true;
                }
                ControlFlow::Continue(())
            });
            report.into()
        })
    }

    /// The count, unless it is too large for the kernel or was stopped.
    fn count_by_kernel(&self, puzzle: &Puzzle, host: &impl Host) -> Option<u64> {
        let limit = self.limit.unwrap_or(u64::MAX).min(MOST_BY_KERNEL);
        let count = solver(host.settings()).count(puzzle, limit).ok()?;
        (count < MOST_BY_KERNEL).then_some(count)
    }

    /// `None` if the puzzle is better counted in its matrix.
    fn count_by_walk(&self, puzzle: &Puzzle, host: &impl Host) -> Option<Outcome> {
        let mut walk = solver(host.settings()).walk(puzzle)?;
        let mut is_outdone = false;
        let outcome = self.follow(puzzle, &mut walk, host, |walk, _| {
            is_outdone = walk.is_outdone_by_matrix();
            if is_outdone { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (!is_outdone).then_some(outcome)
    }

    /// Hands `take` each solution of a walk, until it breaks or the limit is reached.
    fn follow(
        &self,
        puzzle: &Puzzle,
        walk: &mut Walk<'_>,
        host: &impl Host,
        mut take: impl FnMut(&Walk<'_>, Grid) -> ControlFlow<()>,
    ) -> Outcome {
        let mut flow = ControlFlow::Continue(());
        while flow.is_continue() && Some(walk.solutions()) != self.limit {
            flow = match walk.advance() {
                Walked::Solution(grid) => take(walk, grid),
                Walked::Tick => tick(host, Some(walk.fraction()), &walk.solutions().into()),
                Walked::Done => break,
            };
        }
        let outcome = Outcome::searched(walk.solutions(), walk.guesses(), flow.is_continue());
        outcome.explained(|| puzzle.clash().map(|clash| clash.to_string()))
    }

    fn record<'p>(&self, puzzle: &'p Puzzle, grid: Grid) -> Solution<'p> {
        Solution { grid, puzzle, format: self.format, line: self.line }
    }
}

/// Has `search` work on the puzzle's matrix, unless two givens clash.
fn with_cover<'p>(puzzle: &'p Puzzle, search: impl FnOnce(&Cover<'p>) -> Outcome) -> Outcome {
    match puzzle.cover() {
        Ok(cover) => search(&cover),
        Err(clash) => Outcome::refuted(clash),
    }
}

/// For a puzzle that is known to have no solution. If two givens clash, it names them.
fn unsolvable(puzzle: &Puzzle) -> Outcome {
    puzzle.clash().map_or(Outcome::known(0), Outcome::refuted)
}

impl Record for Traced<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        match self {
            Self::Move { text, .. } => page.line(text),
            Self::Solution(solution) => solution.write_text(page),
        }
    }

    fn is_block(&self) -> bool {
        match self {
            Self::Move { opens, .. } => *opens,
            Self::Solution(_) => true,
        }
    }
}

impl Request<Puzzle> for Emit {
    type Record<'p> = Emitted;

    fn run(&self, puzzle: &Puzzle, _: &impl Host) -> Result<Emitted, Error> {
        Ok(match puzzle.cover() {
            Ok(cover) => cover.named_matrix().into(),
            Err(clash) => Emitted::Clash(clash.to_string()),
        })
    }
}
