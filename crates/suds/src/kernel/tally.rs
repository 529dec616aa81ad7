//! The kernel's answer for one puzzle.

use super::boards::CELLS;
use crate::model::Digit;

/// What the search of one puzzle found.
pub(crate) struct Tally {
    pub solutions: u64,
    /// The first solution, if there is one. It is the same on any processor.
    pub first: [Digit; CELLS],
    /// The guesses since the last solution.
    pub(super) guesses: u32,
    /// Whether it stopped early, so that there may be more solutions.
    pub gave_up: bool,
}
