//! Cuts a grid into the regions of a jigsaw, by trading cells between regions that stay connected.

use kit::Random;
use rand::prelude::*;

use crate::model::{Cell, Geometry, PerCell};

/// Tries at a trade, for each cell of the grid. By then no box can be recognised.
const TRIES_PER_CELL: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Regions {
    geometry: Geometry,
    region_of: PerCell<usize>,
}

impl Regions {
    /// The boxes. A size that has none is cut into strips, along a path that snakes through bands
    /// about as high as a box would be.
    pub fn regular(geometry: Geometry) -> Self {
        let size = geometry.size;
        if !geometry.box_shape.is_boxless() {
            let region_of = geometry.cells().map(|cell| geometry.box_of(cell)).collect();
            return Self { geometry, region_of };
        }
        let rows: Vec<usize> = (0..size).collect();
        let mut region_of = PerCell::filled(0, geometry.cell_count());
        let mut visited = 0;
        for (band, rows) in rows.chunks(size.isqrt()).enumerate() {
            // The size is odd, so each band ends at its bottom, where the next one starts.
            for step in 0..size {
                let column = if band % 2 == 0 { step } else { size - 1 - step };
                for index in 0..rows.len() {
                    let row = rows[if step % 2 == 0 { index } else { rows.len() - 1 - index }];
                    region_of[geometry.cell(row, column)] = visited / size;
                    visited += 1;
                }
            }
        }
        Self { geometry, region_of }
    }

    /// Makes many random trades, each of two cells that `may_trade`.
    pub fn stir(&mut self, may_trade: impl Fn(Cell, Cell) -> bool, random: &mut Random) {
        let geometry = self.geometry;
        for _ in 0..TRIES_PER_CELL * geometry.cell_count() {
            let given = Cell(random.random_range(0..geometry.cell_count()));
            let giver = self.region_of[given];
            let around = geometry.neighbours(given).map(|cell| self.region_of[cell]);
            let Some(taker) = around.filter(|&region| region != giver).choose(random) else {
                continue;
            };
            let can_return = |&cell: &Cell| {
                may_trade(given, cell)
                    && geometry.neighbours(cell).any(|other| self.region_of[other] == giver)
            };
            let returnable = self.cells_of(taker).into_iter().filter(can_return);
            let Some(returned) = returnable.choose(random) else { continue };

            let before = self.region_of.clone();
            self.region_of[given] = taker;
            self.region_of[returned] = giver;
            if !self.is_shapely(giver) || !self.is_shapely(taker) {
                self.region_of = before;
            }
        }
    }

    pub fn is_regular(&self) -> bool {
        self.numbers() == Self::regular(self.geometry).numbers()
    }

    /// The region of each cell. They count from 0, in the order of their first cells.
    pub fn numbers(&self) -> Vec<usize> {
        let mut seen = Vec::new();
        let mut numbers = Vec::new();
        for region in self.region_of.items() {
            if !seen.contains(region) {
                seen.push(*region);
            }
            numbers.extend(seen.iter().position(|other| other == region));
        }
        numbers
    }

    fn cells_of(&self, region: usize) -> Vec<Cell> {
        self.geometry.cells().filter(|&cell| self.region_of[cell] == region).collect()
    }

    /// Whether it is in one piece, and is not just a row or a column.
    fn is_shapely(&self, region: usize) -> bool {
        let geometry = self.geometry;
        let cells = self.cells_of(region);
        let spans = |line_of: fn(Geometry, Cell) -> usize| {
            cells.iter().any(|&cell| line_of(geometry, cell) != line_of(geometry, cells[0]))
        };
        geometry.pieces(&cells).len() == 1 && spans(Geometry::row_of) && spans(Geometry::column_of)
    }
}
