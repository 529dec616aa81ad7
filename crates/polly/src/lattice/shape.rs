//! A set of cells, apart from where it lies.

use std::collections::BTreeSet;

use super::cell::{Cell, Step};
use super::grid::Lattice;
use super::motion::Motion;

/// At least one cell, in reading order, and moved so that the first is at the origin, or beside it if it
/// is a triangle that points down. So two sets are equal as shapes if a translation takes one to the other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape(Vec<Cell>);

impl Shape {
    pub fn new(lattice: Lattice, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        let home = Cell::flat(0, lattice.points_down(cells[0]).into());
        let step = Step::between(cells[0], home);
        for cell in &mut cells {
            *cell = *cell + step;
        }
        Self(cells)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The number of its cells' sides that are on the outside.
    pub fn perimeter(&self, lattice: Lattice) -> usize {
        let beside = self.0.iter().flat_map(|&cell| lattice.neighbours(cell));
        beside.filter(|cell| self.0.binary_search(cell).is_err()).count()
    }

    pub fn moved(&self, lattice: Lattice, motion: Motion) -> Self {
        Self::new(lattice, self.0.iter().map(|&cell| lattice.moved(cell, motion)))
    }

    pub fn mirrored(&self, lattice: Lattice) -> Self {
        let reflection = lattice.motions().find(|&motion| lattice.is_reflection(motion));
        self.moved(lattice, reflection.expect("every lattice has a reflection"))
    }

    /// The different shapes that it takes when it is rotated, and reflected if it `flips`, in order.
    pub fn orientations(&self, lattice: Lattice, flips: bool) -> Vec<Self> {
        let motions = lattice.motions().filter(|&motion| flips || !lattice.is_reflection(motion));
        let mut shapes: Vec<Self> = motions.map(|motion| self.moved(lattice, motion)).collect();
        shapes.sort_unstable();
        shapes.dedup();
        shapes
    }

    /// The least of its orientations, which stands for them all.
    pub fn canonical(&self, lattice: Lattice, flips: bool) -> Self {
        self.orientations(lattice, flips).swap_remove(0)
    }

    /// Its cells, moved as near to a picture's top left corner as they go.
    pub fn in_corner(&self, lattice: Lattice) -> Vec<Cell> {
        let rows = -self.0.iter().map(|cell| cell.row).min().unwrap_or_default();
        let columns = -self.0.iter().map(|cell| cell.column).min().unwrap_or_default();
        let would_turn_triangles = lattice.points_down(Cell::flat(rows, columns));
        let step = Step::flat(rows, columns + i32::from(would_turn_triangles));
        self.0.iter().map(|&cell| cell + step).collect()
    }

    pub fn is_connected(&self, lattice: Lattice) -> bool {
        lattice.regions(&self.0).len() == 1
    }
}

impl Lattice {
    /// The connected parts of `cells`. They, and the cells of each, are in reading order.
    pub(crate) fn regions(self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let mut unseen: BTreeSet<Cell> = cells.iter().copied().collect();
        let mut regions = Vec::new();
        while let Some(first) = unseen.pop_first() {
            let mut region = vec![first];
            let mut done = 0;
            while let Some(&cell) = region.get(done) {
                region.extend(self.neighbours(cell).filter(|neighbour| unseen.remove(neighbour)));
                done += 1;
            }
            region.sort_unstable();
            regions.push(region);
        }
        regions
    }
}
