//! A cell's number, and lists that have an item for every cell.

use std::ops::{Index, IndexMut};

/// Cells are numbered from 0, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(pub usize);

impl Cell {
    pub fn index(self) -> usize {
        self.0
    }
}

/// An item for every cell of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PerCell<T>(Vec<T>);

impl<T> PerCell<T> {
    pub fn filled(item: T, cell_count: usize) -> Self
    where
        T: Clone,
    {
        Self(vec![item; cell_count])
    }

    /// The items, row by row.
    pub fn items(&self) -> &[T] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.0.iter().enumerate().map(|(index, item)| (Cell(index), item))
    }
}

impl<T> FromIterator<T> for PerCell<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.0]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.0]
    }
}
