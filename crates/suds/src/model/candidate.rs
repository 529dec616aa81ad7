//! A digit in a cell, as the library counts it and as its callers do.

use super::cell::Cell;
use super::digits::Digit;
use super::geometry::Geometry;

/// A digit in a cell. All three count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
    /// Whatever its symbol is.
    pub digit: u8,
}

/// A [`Candidate`] by its cell's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Placement {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub(crate) fn new(geometry: Geometry, Placement { cell, digit }: Placement) -> Self {
        Self { row: geometry.row_of(cell) + 1, column: geometry.column_of(cell) + 1, digit }
    }
}
