//! The candidates of a clue's cells. A *place* is a cell's index among those.

use smallvec::SmallVec;

use crate::model::{Cell, Digits};

/// A list with an item for each place. Few clues have more than twelve cells, so it seldom needs an
/// allocation.
pub type PerPlace<T> = SmallVec<[T; 12]>;

/// For each place, the digits that are left. A filled cell has just its own.
pub type Domains = PerPlace<Digits>;

/// Some places, or cells that are known by their places.
pub type Places = PerPlace<usize>;

/// The place of one of `cells`.
pub(super) fn place_of(cells: &[Cell], cell: Cell) -> usize {
    cells.iter().position(|&other| other == cell).expect("the cell is one of the clue's")
}
