//! Rates a puzzle by the hardest step that it needs.
//!
//! All the deductions of a rung are applied at once, so no choice among them can affect the rating.

use std::fmt;

use super::canonical;
use super::deduction::Tenths;
use super::ladder::{Ladder, ORDER_MATTERS};
use super::position::Position;
use super::submatrix::Submatrix;
use crate::rules::{Digits, bit};
use crate::{Grid, Halt, Puzzle, Solver, Verdict};

/// How hard a step or a puzzle is, on Sudoku Explainer's scale. It prints as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub(crate) tenths: Tenths,
    pub(super) technique: &'static str,
}

impl Rating {
    /// For a grid that is already full.
    const NOTHING: Self = Self { tenths: 0, technique: "none" };

    /// From 1.2 for a hidden single to over 10.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The name of the technique that sets it.
    pub fn technique(self) -> &'static str {
        self.technique
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

impl Solver<'_> {
    /// Rates a puzzle that has exactly one solution. Any relabelling or mirror image rates the same.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("..1.\n.4..\n.3..\n...2")?;
    /// let rating = suds::Solver::new().rate(&puzzle)?.unwrap();
    /// assert_eq!((rating.value(), rating.technique()), (1.2, "hidden single"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Option<Rating>, Halt> {
        match self.judge(puzzle)? {
            Verdict::Unique(solution) => self.rate_up_to(puzzle, &solution, true, Tenths::MAX),
            _ => Ok(None),
        }
    }

    /// `None` if steps up to `top` do not finish the puzzle. Unless it is known to be `unique`, a
    /// rating proves that it is.
    pub(crate) fn rate_up_to(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        unique: bool,
        top: Tenths,
    ) -> Result<Option<Rating>, Halt> {
        let possible: Vec<Digits> = solution.digits.iter().map(|&digit| bit(digit)).collect();
        let (matrix, mut hardest) = (Submatrix::of(puzzle)?, Rating::NOTHING);
        let mut position = Position::new(&matrix);
        let ladder = |top| Ladder { solver: *self, unique, possible: &possible, top };
        let mut done =
            advance(&mut position, ladder(top.min(ORDER_MATTERS - 1)), top, &mut hardest)?;
        if !done && top >= ORDER_MATTERS {
            let matrix = canonical::renumbered(&position);
            done = advance(&mut Position::new(&matrix), ladder(top), top, &mut hardest)?;
        }
        Ok(done.then_some(hardest))
    }
}

/// Goes on while steps up to `top` do, and says whether the puzzle is finished.
fn advance(
    position: &mut Position<'_>,
    ladder: Ladder<'_>,
    top: Tenths,
    hardest: &mut Rating,
) -> Result<bool, Halt> {
    while !position.live.is_empty() {
        let deductions = ladder.climb(position, hardest.tenths)?;
        let ratings =
            deductions.iter().map(|one| Rating { tenths: one.rating, technique: one.technique });
        let Some(easiest) = ratings.min().filter(|easiest| easiest.tenths <= top) else {
            return Ok(false);
        };
        if easiest.tenths > hardest.tenths {
            *hardest = easiest;
        }
        deductions.iter().for_each(|deduction| deduction.apply(position));
    }
    Ok(true)
}
