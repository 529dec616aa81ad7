//! Finds the digits that a puzzle's solutions have in each cell.

use super::solver::{Halt, Solver};
use crate::model::{BLANK, Digits, Grid, PerCell, Placement};
use crate::puzzle::Puzzle;

/// How many of a cell's possible digits to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sought {
    All,
    /// At least two wherever there are two, which shows where solutions differ.
    Two,
}

impl Solver<'_> {
    /// For each cell, digits that some solution has there, starting from those of `solution`.
    pub(crate) fn possible_digits(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        sought: Sought,
    ) -> Result<PerCell<Digits>, Halt> {
        let geometry = puzzle.geometry();
        let mut possible = solution.to_sets();
        // What is proved of one cell narrows the searches for the cells after it.
        let mut narrowed = puzzle.clone();
        for cell in geometry.cells().filter(|&cell| puzzle.givens.get(cell) == BLANK) {
            while sought == Sought::All || possible[cell].len() == 1 {
                let mut with_new_digit = narrowed.clone();
                with_new_digit.restrict(cell, geometry.digits() - possible[cell]);
                let verdict = self.judge(&with_new_digit)?;
                let Some(other_solution) = verdict.solution() else {
                    narrowed.restrict(cell, possible[cell]);
                    break;
                };
                for Placement { cell, digit } in other_solution.placements() {
                    possible[cell].insert(digit);
                }
            }
        }
        Ok(possible)
    }
}
