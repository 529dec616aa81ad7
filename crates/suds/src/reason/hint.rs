//! Helps a player who is stuck: first with their mistakes, and then with the next digit.

use super::explain::Explanation;
use super::proof::Goal;
use crate::model::{BLANK, Candidate, Cell, Digits, Grid, Placement};
use crate::puzzle::Puzzle;
use crate::solve::{Halt, Solver};

/// What to tell a player who is stuck.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// No solution has this entry, together with those before it.
    WrongEntry(Candidate),
    /// The pencil marks of this row and column leave out the digit that belongs there.
    WrongMarks(usize, usize),
    /// The steps up to the next digit. There are none if the grid is full, or if the puzzle has
    /// several solutions and logic has ended. If it has no solution they end in a contradiction.
    Next(Box<Explanation>),
}

impl Solver<'_> {
    /// Names a mistake in the player's entries or pencil marks, or else explains the next digit.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint, Halt> {
        let geometry = puzzle.geometry();
        let notes = puzzle.notes.as_deref().cloned().unwrap_or_default();
        // The notes are put back one at a time, and `solution` always fits those so far.
        let mut so_far = Puzzle { notes: None, ..puzzle.clone() };
        let mut solution = self.any_solution(&so_far)?;

        for (cell, digit) in geometry.cells().zip(notes.entries) {
            if digit == BLANK {
                continue;
            }
            if solution.is_none() {
                // The givens are to blame, so no entry is.
                so_far.restrict(cell, Digits::only(digit));
                continue;
            }
            so_far.givens.set(cell, digit);
            if is_ruled_out(solution.as_ref(), cell, Digits::only(digit)) {
                solution = self.any_solution(&so_far)?;
                if solution.is_none() {
                    let entry = Candidate::new(geometry, Placement { cell, digit });
                    return Ok(Hint::WrongEntry(entry));
                }
            }
        }

        for (cell, marks) in geometry.cells().zip(notes.marks) {
            so_far.restrict(cell, marks);
            if is_ruled_out(solution.as_ref(), cell, marks) {
                solution = self.any_solution(&so_far)?;
                if solution.is_none() {
                    let row = geometry.row_of(cell) + 1;
                    let column = geometry.column_of(cell) + 1;
                    return Ok(Hint::WrongMarks(row, column));
                }
            }
        }

        let explanation = self.explain_until(&so_far, Goal::NextDigit)?;
        Ok(Hint::Next(Box::new(explanation)))
    }

    fn any_solution(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Halt> {
        Ok(self.judge(puzzle)?.solution().cloned())
    }
}

/// Whether there is a solution, and its digit in `cell` is none of `digits`.
fn is_ruled_out(solution: Option<&Grid>, cell: Cell, digits: Digits) -> bool {
    solution.is_some_and(|grid| !digits.contains(grid.get(cell)))
}
