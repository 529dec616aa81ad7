//! Finds the digits that a puzzle's solutions have in each cell.

use super::effort::Effort;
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
                add_digits(&mut possible, other_solution);
            }
        }
        Ok(possible)
    }

    /// Adds to `possible` the other digits that solutions have, as far as a fixed effort goes. It
    /// gives the candidates that are left open.
    pub(super) fn settle_candidates(
        &self,
        puzzle: &Puzzle,
        possible: &mut PerCell<Digits>,
    ) -> Result<Vec<Placement>, Halt> {
        let mut effort = Effort::new(*self, puzzle);
        let mut narrowed = puzzle.clone();
        let mut unsettled = Vec::new();
        let at_sight = puzzle.rules.constraints.candidates_at_sight(&puzzle.givens);
        for (cell, &digits) in at_sight.iter() {
            for digit in (digits & puzzle.allowed(cell)).iter() {
                if possible[cell].contains(digit) {
                    continue;
                }
                let mut trial = narrowed.clone();
                trial.restrict(cell, Digits::only(digit));
                match effort.solutions(&trial, 1)?.as_deref() {
                    Some([solution, ..]) => add_digits(possible, solution),
                    Some([]) => narrowed.marks_mut(cell).remove(digit),
                    None => unsettled.push(Placement { cell, digit }),
                }
            }
        }
        unsettled.retain(|candidate| !possible[candidate.cell].contains(candidate.digit));
        Ok(unsettled)
    }
}

/// The digits that each cell has in some of `solutions`, of which there is at least one.
pub(super) fn digits_seen(solutions: &[Grid]) -> PerCell<Digits> {
    let mut seen = solutions[0].to_sets();
    for solution in &solutions[1..] {
        add_digits(&mut seen, solution);
    }
    seen
}

fn add_digits(possible: &mut PerCell<Digits>, solution: &Grid) {
    for Placement { cell, digit } in solution.placements() {
        possible[cell].insert(digit);
    }
}
