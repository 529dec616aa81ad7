//! A puzzle: its rules and its givens.

use crate::Grid;
use crate::rules::Rules;

/// A sudoku. Read one with [`Puzzle::parse`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) givens: Grid,
}

impl Puzzle {
    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }
}
