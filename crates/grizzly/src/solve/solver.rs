//! Finds the solutions of a puzzle, or of some of its clues, by exact cover.

use dlx_core::{Engine, InstructionSet};
use kit::{Settings, Stopped};

use super::halt::Halt;
use super::verdict::Verdict;
use crate::model::{Clue, Placement, Puzzle, Solution};

/// Solves, explains and checks puzzles on the calling thread.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Solver<'a> {
    settings: Settings<'a>,
}

impl<'a> Solver<'a> {
    /// A solver that chooses its engine, and never stops early.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches with this engine.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.settings.engine = engine;
        self
    }

    /// Holds back from some of the processor's vector instructions.
    pub fn instruction_set(mut self, instruction_set: InstructionSet) -> Self {
        self.settings.instruction_set = instruction_set;
        self
    }

    /// Asks `stop` from time to time, and fails with [`Halt::Stopped`] once it says yes.
    pub fn stop_when(mut self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        self.settings.stop = Some(stop);
        self
    }

    /// Solves a puzzle, and proves the solution unique or not.
    pub fn judge(&self, puzzle: &Puzzle) -> Result<Verdict, Halt> {
        let found = self.find(puzzle, &puzzle.clues, 2)?;
        Ok(Verdict::of(puzzle, &found))
    }

    /// Up to `limit` solutions, in the order that a search of [`Puzzle::cover`] gives them.
    pub fn solutions(&self, puzzle: &Puzzle, limit: u64) -> Result<Vec<Solution>, Halt> {
        let found = self.find(puzzle, &puzzle.clues, limit)?;
        Ok(found.iter().map(|placement| Solution::new(puzzle, placement)).collect())
    }

    /// Fails if the work should end.
    pub(crate) fn proceed(&self) -> Result<(), Halt> {
        self.settings.proceed().map_err(|Stopped| Halt::Stopped)
    }

    /// Up to `limit` solutions under `clues` alone.
    pub(crate) fn find<'c>(
        &self,
        puzzle: &Puzzle,
        clues: impl IntoIterator<Item = &'c Clue>,
        limit: u64,
    ) -> Result<Vec<Placement>, Halt> {
        let clues: Vec<&Clue> = clues.into_iter().collect();
        let cover = puzzle.cover_of(&clues).map_err(Halt::TooLarge)?;
        let found = self.settings.solutions(cover.matrix(), limit, |rows| cover.placement(rows));
        found.map_err(|Stopped| Halt::Stopped)
    }
}
