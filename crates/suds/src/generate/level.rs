//! How hard a puzzle is, in a word.

use std::ops::RangeInclusive;

use crate::puzzle::Puzzle;
use crate::reason::{Rating, Tenths, Uniqueness};
use crate::solve::{Halt, Solver, Verdict};

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.7 to 2.9: naked singles and locked candidates.
    Medium,
    /// 3.0 to 6.4: subsets, fish, wings and short chains.
    Hard,
    /// 6.5 and up: long chains and beyond.
    Expert,
}

impl Level {
    pub(super) fn of(rating: Rating) -> Self {
        let mut lower = [Self::Easy, Self::Medium, Self::Hard].into_iter();
        lower.find(|level| rating.tenths <= *level.tenths().end()).unwrap_or(Self::Expert)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(super) fn tenths(self) -> RangeInclusive<Tenths> {
        match self {
            Self::Easy => 1..=15,
            Self::Medium => 16..=29,
            Self::Hard => 30..=64,
            Self::Expert => 65..=Tenths::MAX,
        }
    }
}

impl Solver<'_> {
    /// The level of a puzzle that has exactly one solution. This is quicker than
    /// [`rate`](Self::rate), since it need not find the long chains of an expert's puzzle.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("..1.\n.4..\n.3..\n...2")?;
    /// assert_eq!(suds::Solver::new().level(&puzzle)?, Some(suds::Level::Easy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn level(&self, puzzle: &Puzzle) -> Result<Option<Level>, Halt> {
        let Verdict::Unique(solution) = self.judge(puzzle)? else { return Ok(None) };
        let top = *Level::Hard.tenths().end();
        let rating = self.rate_up_to(puzzle, &solution, Uniqueness::Proved, top)?;
        Ok(Some(rating.map_or(Level::Expert, Level::of)))
    }
}
