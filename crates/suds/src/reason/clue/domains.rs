//! The candidates of a clue's cells. A *place* is a cell's index among those.

use smallvec::SmallVec;

use crate::model::{Cell, Digits};

/// For each place, the digits that are left. A filled cell has just its own.
pub type Domains = SmallVec<[Digits; 12]>;

/// Some places, or cells that are known by their places.
pub type Places = SmallVec<[usize; 12]>;

/// The place of one of `cells`.
pub(super) fn place_of(cells: &[Cell], cell: Cell) -> usize {
    cells.iter().position(|&other| other == cell).expect("the cell is one of the clue's")
}
