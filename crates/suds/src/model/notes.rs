//! What a player has written in a puzzle.

use super::digits::{Digit, Digits};

/// Each list has an item for every cell, or is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The digits that each cell may hold. They bind a solution, as givens do.
    pub marks: Vec<Digits>,
    /// The digits that were entered. They may be wrong, so they do not bind a solution.
    pub entries: Vec<Digit>,
}
