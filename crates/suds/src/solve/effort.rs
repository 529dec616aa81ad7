//! Shares a fixed amount of search among many questions, so that a few hard ones cannot hold up a
//! report. It counts guesses, so the same questions are left open on any machine.

use super::solver::{Halt, Solver};
use crate::model::Grid;
use crate::puzzle::Puzzle;

/// The guesses for all the questions, times the cells of the grid, since a guess in a larger grid
/// takes longer. It is two million guesses for a 9×9 grid, or a few seconds.
const GUESSES_BY_CELLS: u64 = 162_000_000;
/// One question may use what is left divided by this, so that those after it get their turn.
const SHARES: u64 = 8;

pub(super) struct Effort<'s> {
    solver: Solver<'s>,
    guesses_left: u64,
}

impl<'s> Effort<'s> {
    /// For questions about `puzzle`.
    pub fn new(solver: Solver<'s>, puzzle: &Puzzle) -> Self {
        Self { solver, guesses_left: GUESSES_BY_CELLS / puzzle.geometry().cell_count() as u64 }
    }

    /// Up to `limit` solutions, or `None` if it would take too long to find out.
    pub fn solutions(&mut self, puzzle: &Puzzle, limit: usize) -> Result<Option<Vec<Grid>>, Halt> {
        if self.guesses_left == 0 {
            return Ok(None);
        }
        let mut walk = self.solver.start_walk(puzzle);
        let found = self.solver.gather(&mut walk, limit as u64, self.guesses_left / SHARES)?;
        self.guesses_left = self.guesses_left.saturating_sub(walk.guesses());
        Ok(found)
    }
}
