//! What a rule's line says, whatever the rule.

use crate::model::{Cell, Geometry, Offset};

/// A variant has none of these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arguments {
    /// Such as a sum or a gap. `None` if it is left out, or is the rule's default.
    pub number: Option<usize>,
    /// For a clue outside the grid, those that it sees, from the nearest.
    pub cells: Vec<Cell>,
    /// A quad's digits, or the region of each cell.
    pub numbers: Vec<usize>,
    /// The way that a clue outside the grid looks.
    pub direction: Option<Offset>,
}

impl Arguments {
    pub fn on(cells: Vec<Cell>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub fn with_number(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Those of a clue that sees `first`, and then every cell up to the edge of the grid.
    pub fn looking(geometry: Geometry, first: Cell, direction: Offset) -> Self {
        let cells = std::iter::successors(Some(first), |&cell| geometry.step(cell, direction));
        Self { direction: Some(direction), ..Self::on(cells.collect()) }
    }
}
