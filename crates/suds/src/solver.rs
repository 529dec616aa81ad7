//! Whether puzzles have one solution, and how many they have, by the fastest way there is.

use std::fmt;
use std::ops::ControlFlow;

use dlx_core::{End, Engine, InstructionSet};

use crate::kernel::{self, Tally};
use crate::{Grid, Puzzle};

/// Solves puzzles on the calling thread.
///
/// Classic puzzles go through a vector kernel that works on up to 32 at once, so hand
/// [`judge_all`](Self::judge_all) a thousand or so at a time. All others go through dlx-core.
///
/// ```
/// use suds::{Puzzle, Solver, Verdict};
///
/// let text = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
/// let puzzles = [Puzzle::parse(text)?, Puzzle::parse(&".".repeat(81))?];
/// let verdicts = Solver::new().judge_all(&puzzles)?;
/// assert!(matches!(verdicts[..], [Verdict::Unique(_), Verdict::Multiple(_)]));
/// assert_eq!(Solver::new().count(&puzzles[1], 1000)?, 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Solver<'a> {
    engine: Engine,
    instruction_set: InstructionSet,
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has none.
    None,
    /// This is the only one.
    Unique(Grid),
    /// This is one of several. It is the same one on any processor.
    Multiple(Grid),
}

impl Verdict {
    /// A solution, if there is one.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::None => None,
            Self::Unique(grid) | Self::Multiple(grid) => Some(grid),
        }
    }

    /// `none`, `unique` or `multiple`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
        }
    }
}

/// Why a [`Solver`] gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    /// The work was ended by [`Solver::stop_when`].
    Stopped,
    /// The puzzle can be solved, but not reasoned about. Only a killer larger than 16×16 comes near.
    TooLarge,
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stopped => "the search was stopped",
            Self::TooLarge => "reasoning is limited to 20,000 candidates and cage combinations",
        })
    }
}

impl std::error::Error for Halt {}

impl<'a> Solver<'a> {
    /// The most solutions that the kernel counts in one go, since it cannot be stopped.
    const KERNEL_LIMIT: u64 = 100_000;

    /// A solver that uses the best that the processor has, and never stops early.
    pub fn new() -> Self {
        Self::default()
    }

    /// With any engine but [`Engine::Auto`], classic puzzles go through dlx-core too.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Holds back from some of the processor's vector instructions.
    pub fn instruction_set(self, instruction_set: InstructionSet) -> Self {
        Self { instruction_set, ..self }
    }

    /// Asks `stop` from time to time, and fails with [`Halt::Stopped`] once it says yes.
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Solves a puzzle, and proves the solution unique or not.
    pub fn judge(&self, puzzle: &Puzzle) -> Result<Verdict, Halt> {
        Ok(self.judge_all([puzzle])?.remove(0))
    }

    /// Like [`judge`](Self::judge) for each puzzle, in order, but several times as fast.
    pub fn judge_all<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
    ) -> Result<Vec<Verdict>, Halt> {
        self.proceed()?;
        let puzzles: Vec<&Puzzle> = puzzles.into_iter().collect();
        let classics: Vec<&Puzzle> =
            puzzles.iter().copied().filter(|puzzle| self.takes_kernel(puzzle)).collect();
        let tallies = kernel::search(self.instruction_set, &classics, 2);
        let (mut tallies, mut verdicts) = (tallies.iter(), Vec::with_capacity(puzzles.len()));
        for puzzle in puzzles {
            let tally = self.takes_kernel(puzzle).then(|| tallies.next()).flatten();
            verdicts.push(match tally {
                Some(Tally { gave_up: false, solutions: 0, .. }) => Verdict::None,
                Some(Tally { gave_up: false, solutions: 1, first, .. }) => {
                    Verdict::Unique(puzzle.givens.with_classic(*first))
                }
                Some(Tally { solutions: 2.., first, .. }) => {
                    Verdict::Multiple(puzzle.givens.with_classic(*first))
                }
                _ => self.verdict(puzzle, tally)?,
            });
        }
        Ok(verdicts)
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<u64, Halt> {
        if self.takes_kernel(puzzle) && limit > 0 {
            let tally =
                &kernel::search(self.instruction_set, &[puzzle], limit.min(Self::KERNEL_LIMIT))[0];
            if tally.solutions == limit || (!tally.gave_up && tally.solutions < Self::KERNEL_LIMIT)
            {
                return Ok(tally.solutions);
            }
        }
        let Ok(cover) = puzzle.cover() else { return Ok(0) };
        let report = self.search(cover.matrix()).limit(limit).count();
        report.solutions.to_u64().filter(|_| report.end != End::Cancelled).ok_or(Halt::Stopped)
    }

    pub(crate) fn proceed(&self) -> Result<(), Halt> {
        if self.stop.is_some_and(|stop| stop()) { Err(Halt::Stopped) } else { Ok(()) }
    }

    fn takes_kernel(&self, puzzle: &Puzzle) -> bool {
        self.engine == Engine::Auto && puzzle.is_classic()
    }

    /// For a puzzle that the kernel did not see, or gave up on. Its first solution stays the first.
    fn verdict(&self, puzzle: &Puzzle, tally: Option<&Tally>) -> Result<Verdict, Halt> {
        let first = tally
            .filter(|tally| tally.solutions > 0)
            .map(|tally| puzzle.givens.with_classic(tally.first));
        let found = self.list(puzzle, if tally.is_some() { Engine::Learn } else { self.engine })?;
        let verdict = if found.len() == 1 { Verdict::Unique } else { Verdict::Multiple };
        Ok(first.or(found.into_iter().next()).map_or(Verdict::None, verdict))
    }

    /// Up to two solutions, from dlx-core.
    fn list(&self, puzzle: &Puzzle, engine: Engine) -> Result<Vec<Grid>, Halt> {
        self.proceed()?;
        let (Ok(cover), mut found) = (puzzle.cover(), Vec::new()) else { return Ok(Vec::new()) };
        let report = self.search(cover.matrix()).engine(engine).limit(2).for_each(|rows| {
            found.push(cover.solution(rows));
            ControlFlow::Continue(())
        });
        if report.end == End::Cancelled { Err(Halt::Stopped) } else { Ok(found) }
    }

    pub(crate) fn search<'m>(&'m self, matrix: &'m dlx_core::Matrix) -> dlx_core::Search<'m> {
        let monitor = |_: &_| self.proceed().map_or(ControlFlow::Break(()), ControlFlow::Continue);
        matrix.search().engine(self.engine).instruction_set(self.instruction_set).monitor(monitor)
    }
}
