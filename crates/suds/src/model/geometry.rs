//! Where the cells of a grid lie. Rows, columns and boxes count from 0 here.

use std::collections::BTreeSet;
use std::ops::{Add, Neg};

use super::cell::Cell;
use super::digits::Digits;
use super::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    /// The number of rows, of columns and of digits.
    pub size: usize,
    pub box_shape: Shape,
}

/// The way from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset {
    pub down: isize,
    pub right: isize,
}

impl Geometry {
    pub fn new(box_shape: Shape) -> Self {
        Self { size: box_shape.size(), box_shape }
    }

    pub fn cell_count(self) -> usize {
        self.size * self.size
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(Cell)
    }

    /// Every digit.
    pub fn digits(self) -> Digits {
        Digits::up_to(self.size)
    }

    pub fn cell(self, row: usize, column: usize) -> Cell {
        Cell(row * self.size + column)
    }

    pub fn row_of(self, cell: Cell) -> usize {
        cell.index() / self.size
    }

    pub fn column_of(self, cell: Cell) -> usize {
        cell.index() % self.size
    }

    /// Boxes are numbered row by row, as cells are.
    pub fn box_of(self, cell: Cell) -> usize {
        let band = self.row_of(cell) / self.box_shape.rows;
        let stack = self.column_of(cell) / self.box_shape.columns;
        let boxes_in_band = self.box_shape.rows;
        band * boxes_in_band + stack
    }

    /// The cell that lies `offset` from `cell`, unless that is outside the grid.
    pub fn step(self, cell: Cell, offset: Offset) -> Option<Cell> {
        let row = self.row_of(cell).checked_add_signed(offset.down)?;
        let column = self.column_of(cell).checked_add_signed(offset.right)?;
        (row < self.size && column < self.size).then(|| self.cell(row, column))
    }

    /// The cells that share an edge with `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Offset::SIDES.into_iter().filter_map(move |side| self.step(cell, side))
    }

    pub fn are_neighbours(self, one: Cell, other: Cell) -> bool {
        self.neighbours(one).any(|neighbour| neighbour == other)
    }

    /// The groups into which `cells` fall, if neighbours stay together.
    pub fn pieces(self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let mut left: BTreeSet<Cell> = cells.iter().copied().collect();
        let mut pieces = Vec::new();
        while let Some(first) = left.pop_first() {
            let mut piece = vec![first];
            let mut visited = 0;
            while let Some(&cell) = piece.get(visited) {
                piece.extend(self.neighbours(cell).filter(|neighbour| left.remove(neighbour)));
                visited += 1;
            }
            pieces.push(piece);
        }
        pieces
    }

    /// Every two cells that lie one of `offsets` apart, in the order of the first.
    pub fn cells_apart(self, offsets: &[Offset]) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            let others = offsets.iter().filter_map(move |&offset| self.step(cell, offset));
            others.map(move |other| [cell, other])
        })
    }

    /// `r1c2`, counted from 1.
    pub fn cell_name(self, cell: Cell) -> String {
        format!("r{}c{}", self.row_of(cell) + 1, self.column_of(cell) + 1)
    }
}

impl Offset {
    /// Right and down, which cross every edge between cells once.
    pub const EDGES: [Self; 2] = [Self { down: 0, right: 1 }, Self { down: 1, right: 0 }];
    /// The ways to a cell's neighbours: up, right, down and left.
    pub const SIDES: [Self; 4] = [
        Self { down: -1, right: 0 },
        Self { down: 0, right: 1 },
        Self { down: 1, right: 0 },
        Self { down: 0, right: -1 },
    ];
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { down: self.down + other.down, right: self.right + other.right }
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }
}
