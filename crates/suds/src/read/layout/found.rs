//! What the assembly of lines gives.

use crate::model::{Cell, Digit};
use crate::read::sheet::Sheet;
use crate::text::ReadError;

pub(crate) enum Found {
    /// A grid, or what stood in the place of one.
    Grid(Result<Sheet, ReadError>, Heading),
    /// A rule that no grid follows.
    StrandedRule(ReadError),
    /// A player's entry in the puzzle before.
    Entry(Cell, Digit),
}

/// What the text calls a grid.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Heading {
    #[default]
    None,
    /// It is under `[Puzzle]`, so a `[State]` may follow.
    Puzzle,
    /// It is the puzzle before, with the player's entries.
    State,
    Solution,
}
