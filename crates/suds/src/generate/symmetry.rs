//! The symmetries that a new puzzle's givens can have.

use crate::model::{Cell, Geometry};

/// What the pattern of givens is unchanged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing.
    #[default]
    None,
    /// A half turn.
    HalfTurn,
    /// A quarter turn.
    QuarterTurn,
    /// Swapping left and right.
    Mirror,
    /// Swapping top and bottom.
    Flip,
    /// Swapping rows and columns.
    Diagonal,
}

impl Symmetry {
    /// The sets of cells that this moves among themselves, in the order of their first cells.
    pub(super) fn orbits(self, geometry: Geometry) -> Vec<Vec<Cell>> {
        let orbits = geometry.cells().map(|start| self.orbit(geometry, start));
        orbits.filter(|orbit| orbit.iter().all(|&cell| cell >= orbit[0])).collect()
    }

    fn orbit(self, geometry: Geometry, start: Cell) -> Vec<Cell> {
        let mut orbit = vec![start];
        let mut cell = self.image(geometry, start);
        while cell != start {
            orbit.push(cell);
            cell = self.image(geometry, cell);
        }
        orbit
    }

    fn image(self, geometry: Geometry, cell: Cell) -> Cell {
        let row = geometry.row_of(cell);
        let column = geometry.column_of(cell);
        let last = geometry.size - 1;
        match self {
            Self::None => cell,
            Self::HalfTurn => geometry.cell(last - row, last - column),
            Self::QuarterTurn => geometry.cell(column, last - row),
            Self::Mirror => geometry.cell(row, last - column),
            Self::Flip => geometry.cell(last - row, column),
            Self::Diagonal => geometry.cell(column, row),
        }
    }
}
