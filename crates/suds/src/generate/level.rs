//! How hard a new puzzle is to be.

use std::ops::RangeInclusive;

use crate::reason::{Rating, Tenths};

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

    pub(super) fn tenths(self) -> RangeInclusive<Tenths> {
        match self {
            Self::Easy => 1..=15,
            Self::Medium => 16..=29,
            Self::Hard => 30..=64,
            Self::Expert => 65..=Tenths::MAX,
        }
    }
}
