//! The cages of a killer in the making. Each cell starts alone, and neighbours are merged.

use crate::model::{Cell, Digits, Geometry, Grid, PerCell};

#[derive(Clone, Debug)]
pub(super) struct Tiling {
    geometry: Geometry,
    /// The first cell of each cell's cage.
    cage_of: PerCell<Cell>,
}

impl Tiling {
    pub fn of_single_cells(geometry: Geometry) -> Self {
        Self { geometry, cage_of: geometry.cells().collect() }
    }

    /// In the order of their first cells.
    pub fn cages(&self) -> Vec<Vec<Cell>> {
        let mut by_first = PerCell::filled(Vec::new(), self.geometry.cell_count());
        for (cell, &first) in self.cage_of.iter() {
            by_first[first].push(cell);
        }
        by_first.items().iter().filter(|cage| !cage.is_empty()).cloned().collect()
    }

    pub fn cage_count(&self) -> usize {
        self.cage_of.iter().filter(|(cell, first)| cell == *first).count()
    }

    /// The cells that are in one cage with `cell`.
    pub fn cage_round(&self, cell: Cell) -> Vec<Cell> {
        self.geometry.cells().filter(|&other| self.cage_of[other] == self.cage_of[cell]).collect()
    }

    /// Makes one cage of those of two cells, unless it would repeat a digit of `solution` or have
    /// more than `largest` cells. Says whether it did.
    pub fn merge(&mut self, cells: [Cell; 2], largest: usize, solution: &Grid) -> bool {
        // If they are in one cage already, each digit is here twice.
        let merged = cells.map(|cell| self.cage_round(cell)).concat();
        let digits: Digits = merged.iter().map(|&cell| solution.get(cell)).collect();
        if digits.len() < merged.len() || merged.len() > largest {
            return false;
        }
        let first = self.cage_of[cells[0]].min(self.cage_of[cells[1]]);
        for cell in merged {
            self.cage_of[cell] = first;
        }
        true
    }
}
