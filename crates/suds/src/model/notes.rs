//! What is written in a puzzle, besides its givens and its rules.

use super::digits::{Digit, Digits};
use super::grid::Grid;

/// Each list of digits has an item for every cell, or is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The digits that each cell may hold. They bind a solution, as givens do.
    pub marks: Vec<Digits>,
    /// The digits that were entered. They may be wrong, so they do not bind a solution.
    pub entries: Vec<Digit>,
    pub metadata: Option<Box<Metadata>>,
}

/// What a setter's file says about its puzzle. None of it binds a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    pub title: Option<String>,
    pub author: Option<String>,
    /// It may be wrong, or have blanks.
    pub solution: Option<Grid>,
    /// What was passed over in reading it, and may matter.
    pub warnings: Vec<String>,
}
