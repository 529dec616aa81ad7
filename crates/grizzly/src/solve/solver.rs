//! Whether a puzzle, or some of its clues, has a solution.

use std::fmt;
use std::ops::ControlFlow;

use dlx_core::{Diagnostic, Engine, InstructionSet};

use crate::model::Clue;
use crate::model::Puzzle;
use crate::model::Solution;

/// Solves, explains and checks puzzles on the calling thread.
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
    Unique(Solution),
    /// This is one of several.
    Multiple(Solution),
}

impl Verdict {
    /// From the positions of two solutions or more, if there are that many.
    pub(crate) fn of(puzzle: &Puzzle, found: &[Vec<usize>]) -> Self {
        let verdict = if found.len() == 1 { Self::Unique } else { Self::Multiple };
        found.first().map_or(Self::None, |positions| verdict(Solution::new(puzzle, positions)))
    }

    /// A solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    /// The work was ended by [`Solver::stop_when`].
    Stopped,
    /// The puzzle is past a limit. This names the limit, and the place in its text.
    TooLarge(Diagnostic),
}

impl Halt {
    pub(crate) fn too_large(message: String) -> Self {
        Self::TooLarge(Diagnostic::new(0..0, message))
    }
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped => f.write_str("the search was stopped"),
            Self::TooLarge(diagnostic) => diagnostic.fmt(f),
        }
    }
}

impl std::error::Error for Halt {}

impl<'a> Solver<'a> {
    /// A solver that chooses its engine, and never stops early.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches with this engine.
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
        Ok(Verdict::of(puzzle, &self.find(puzzle, &puzzle.clues, 2)?))
    }

    /// Up to `limit` solutions, in the order that a search of [`Puzzle::cover`] gives them.
    pub fn solutions(&self, puzzle: &Puzzle, limit: u64) -> Result<Vec<Solution>, Halt> {
        Ok(self
            .find(puzzle, &puzzle.clues, limit)?
            .iter()
            .map(|positions| Solution::new(puzzle, positions))
            .collect())
    }

    pub(crate) fn proceed(&self) -> Result<(), Halt> {
        if self.stop.is_some_and(|stop| stop()) { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// Up to `limit` solutions under `clues` alone, each as the position of every symbol.
    pub(crate) fn find<'c>(
        &self,
        puzzle: &Puzzle,
        clues: impl IntoIterator<Item = &'c Clue>,
        limit: u64,
    ) -> Result<Vec<Vec<usize>>, Halt> {
        let (cover, mut found) =
            (puzzle.cover_of(&Vec::from_iter(clues)).map_err(Halt::TooLarge)?, Vec::new());
        let monitor = |_: &_| self.proceed().map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let search =
            cover.matrix().search().engine(self.engine).instruction_set(self.instruction_set);
        search.monitor(monitor).limit(limit).for_each(|rows| {
            found.push(cover.positions(rows));
            ControlFlow::Continue(())
        });
        self.proceed().map(|()| found)
    }
}
