//! Whether a puzzle is one to practise a technique on.

use super::ladder::{Ladder, ORDER_MATTERS, Purpose, Uniqueness};
use super::position::Position;
use super::proof::{Goal, prove};
use super::rating::Tenths;
use super::submatrix::Submatrix;
use super::technique::Technique;
use crate::model::Grid;
use crate::puzzle::Puzzle;
use crate::solve::{Halt, Solver};

/// The part that a technique has in a puzzle's explanation, where it is used only once every easier
/// one is stuck.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    Unused,
    BesideHarder,
    Hardest,
}

impl Solver<'_> {
    /// The puzzle must have this `solution` and no other.
    pub(crate) fn need(
        &self,
        technique: Technique,
        puzzle: &Puzzle,
        solution: &Grid,
    ) -> Result<Need, Halt> {
        // Most puzzles yield to easier steps, and a rating shows that far sooner than a proof.
        let uniqueness = Uniqueness::Proved;
        if self.rate_up_to(puzzle, solution, uniqueness, technique.least() - 1)?.is_some() {
            return Ok(Need::Unused);
        }

        // Trial and error is slow, and is harder than any pattern whatever it finds.
        let top = if technique.least() < ORDER_MATTERS { ORDER_MATTERS - 1 } else { Tenths::MAX };
        let possible = solution.to_sets();
        let purpose = Purpose::Explaining;
        let ladder = Ladder { solver: *self, purpose, uniqueness, possible: Some(&possible), top };
        let matrix = Submatrix::of(puzzle)?;
        let mut position = Position::new(&matrix);
        let mut hardest_of_all = 0;
        let mut hardest_case = None;
        for deduction in prove(&position, ladder, Goal::FullGrid)? {
            deduction.apply(&mut position);
            hardest_of_all = hardest_of_all.max(deduction.rating.tenths);
            if technique.includes(deduction.rating.technique()) {
                hardest_case = hardest_case.max(Some(deduction.rating.tenths));
            }
        }
        Ok(match hardest_case {
            None => Need::Unused,
            Some(tenths) if tenths == hardest_of_all && position.live.is_empty() => Need::Hardest,
            Some(_) => Need::BesideHarder,
        })
    }
}
