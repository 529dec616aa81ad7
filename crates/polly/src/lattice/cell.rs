//! A place in a picture, the step from one place to another, and the size of a picture.

use std::ops::Add;

/// A cell, by where its character stands in a picture, counted from 0.
///
/// Cells are ordered as a picture is read: by layer, then by row, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// It is 0 on a flat lattice.
    pub layer: i32,
    /// From the top.
    pub row: i32,
    /// From the left. Neighbours in a row of hexagons are two columns apart.
    pub column: i32,
}

impl Cell {
    /// A cell of the first layer.
    pub const fn flat(row: i32, column: i32) -> Self {
        Self { layer: 0, row, column }
    }
}

/// A translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub layers: i32,
    pub rows: i32,
    pub columns: i32,
}

impl Step {
    pub const fn flat(rows: i32, columns: i32) -> Self {
        Self { layers: 0, rows, columns }
    }

    pub fn between(from: Cell, to: Cell) -> Self {
        Self {
            layers: to.layer - from.layer,
            rows: to.row - from.row,
            columns: to.column - from.column,
        }
    }
}

impl Add<Step> for Cell {
    type Output = Self;

    fn add(self, step: Step) -> Self {
        Self {
            layer: self.layer + step.layers,
            row: self.row + step.rows,
            column: self.column + step.columns,
        }
    }
}

/// The size of a picture. Frames are ordered by their layers first, so the least is the flattest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Frame {
    pub layers: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Frame {
    /// The least frame that holds `cells`, none of which has a negative coordinate.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::default(), |frame, cell| Self {
            layers: frame.layers.max(cell.layer as usize + 1),
            rows: frame.rows.max(cell.row as usize + 1),
            columns: frame.columns.max(cell.column as usize + 1),
        })
    }

    /// How many places it has, whether or not they are cells.
    pub fn places(self) -> usize {
        self.layers.saturating_mul(self.rows).saturating_mul(self.columns)
    }

    /// The number of a place in reading order, if it is inside.
    pub fn place(self, cell: Cell) -> Option<usize> {
        let within = |at: i32, size: usize| usize::try_from(at).ok().filter(|&at| at < size);
        let layer = within(cell.layer, self.layers)?;
        let row = within(cell.row, self.rows)?;
        let column = within(cell.column, self.columns)?;
        Some((layer * self.rows + row) * self.columns + column)
    }
}
