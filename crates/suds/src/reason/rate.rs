//! Rates a puzzle by the hardest step that it needs.
//!
//! All the deductions of a rung are applied at once, so no choice among them can affect the rating.

use super::canonical;
use super::ladder::{Ladder, ORDER_MATTERS, Purpose, SUPPOSITIONS, Uniqueness};
use super::position::Position;
use super::rating::{Rating, Tenths};
use super::submatrix::Submatrix;
use crate::model::Grid;
use crate::puzzle::Puzzle;
use crate::solve::{Halt, Solver, Verdict};

impl Solver<'_> {
    /// Rates a puzzle that has exactly one solution. Any relabelling or mirror image that the rules
    /// allow rates the same.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("..1.\n.4..\n.3..\n...2")?;
    /// let rating = suds::Solver::new().rate(&puzzle)?.unwrap();
    /// assert_eq!((rating.value(), rating.technique()), (1.2, "hidden single"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Option<Rating>, Halt> {
        let Verdict::Unique(solution) = self.judge(puzzle)? else { return Ok(None) };
        self.rate_up_to(puzzle, &solution, Uniqueness::Proved, Tenths::MAX)
    }

    /// `None` if steps up to `top` do not finish the puzzle. If its uniqueness is unproved, a
    /// rating proves it.
    pub(crate) fn rate_up_to(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        uniqueness: Uniqueness,
        top: Tenths,
    ) -> Result<Option<Rating>, Halt> {
        let possible = solution.to_sets();
        let ladder = Ladder {
            solver: *self,
            purpose: Purpose::Rating,
            uniqueness,
            possible: Some(&possible),
            top,
        };
        let matrix = Submatrix::of(puzzle)?;
        let mut position = Position::new(&matrix);
        let lower_ladder = Ladder { top: top.min(ORDER_MATTERS - 1), ..ladder };
        let hardest = advance(&mut position, lower_ladder, top, Rating::NOTHING)?;
        if position.live.is_empty() {
            return Ok(Some(hardest));
        }
        if top < ORDER_MATTERS {
            return Ok(None);
        }

        // Brute force takes the solution for the only one, so it could not prove that.
        let may_assume = uniqueness == Uniqueness::Proved || matrix.clues().is_none();
        let ladder =
            if may_assume { ladder } else { Ladder { top: top.min(SUPPOSITIONS), ..ladder } };
        let matrix = canonical::renumbered(&position);
        let mut position = Position::new(&matrix);
        let hardest = advance(&mut position, ladder, top, hardest)?;
        Ok(position.live.is_empty().then_some(hardest))
    }
}

/// Goes on while the ladder has steps rated up to `top`. Returns the hardest step so far.
fn advance(
    position: &mut Position<'_>,
    ladder: Ladder<'_>,
    top: Tenths,
    mut hardest: Rating,
) -> Result<Rating, Halt> {
    while !position.live.is_empty() {
        let deductions = ladder.climb(position, hardest.tenths)?;
        let easiest = deductions.iter().map(|deduction| deduction.rating).min();
        let Some(easiest) = easiest.filter(|easiest| easiest.tenths <= top) else { break };
        if easiest.tenths > hardest.tenths {
            hardest = easiest;
        }
        for deduction in &deductions {
            deduction.apply(position);
        }
    }
    Ok(hardest)
}
