//! Whether a puzzle has no solution, one or several.

use crate::model::{Placement, Puzzle, Solution};

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has none.
    None,
    /// This is the only one.
    Unique(Solution),
    /// This is one of several.
    Multiple(Solution),
}

impl Verdict {
    /// `found` must hold two solutions or more, if there are that many.
    pub(crate) fn of(puzzle: &Puzzle, found: &[Placement]) -> Self {
        match found {
            [] => Self::None,
            [only] => Self::Unique(Solution::new(puzzle, only)),
            [first, ..] => Self::Multiple(Solution::new(puzzle, first)),
        }
    }

    /// A solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::None => None,
            Self::Unique(solution) | Self::Multiple(solution) => Some(solution),
        }
    }

    /// `none`, `unique` or `multiple`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
        }
    }
}
