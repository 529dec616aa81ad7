//! The shape of a grid: which cells must differ.

use std::fmt;

/// Cells are numbered from 0, row by row.
pub(crate) type Cell = usize;
/// A value from 1 to the grid's size; 0 is a blank.
pub(crate) type Digit = u8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub size: usize,
    /// Rows, then columns, then boxes.
    pub houses: Vec<House>,
    /// The box of each cell.
    pub boxes: Vec<usize>,
}

/// Cells that hold every digit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// From 1, among the houses of its kind.
    pub number: usize,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        write!(f, "{kind} {}", self.number)
    }
}

impl Rules {
    /// A grid whose boxes are `height` rows by `width` columns.
    pub fn boxed(height: usize, width: usize) -> Self {
        let size = height * width;
        let boxes = (0..size * size)
            .map(|cell| cell / size / height * height + cell % size / width)
            .collect();
        let mut rules = Self { size, houses: Vec::new(), boxes };
        rules.add_houses(HouseKind::Row, |cell| cell / size);
        rules.add_houses(HouseKind::Column, |cell| cell % size);
        let boxes = rules.boxes.clone();
        rules.add_houses(HouseKind::Box, |cell| boxes[cell]);
        rules
    }

    fn add_houses(&mut self, kind: HouseKind, house_of: impl Fn(Cell) -> usize) {
        for index in 0..self.size {
            let cells = (0..self.cells()).filter(|&cell| house_of(cell) == index).collect();
            self.houses.push(House { kind, number: index + 1, cells });
        }
    }

    pub fn cells(&self) -> usize {
        self.size * self.size
    }

    /// `r1c2`.
    pub fn cell_name(&self, cell: Cell) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }
}
