//! Which cells must differ.

use crate::constraint::Constraints;
use crate::model::{Cell, PerCell};
use crate::reason::bit_set::{BitSet, Member};

/// For each cell, those that share a house, a cage or a pair with it.
pub struct Peers(PerCell<BitSet<Cell>>);

impl Member for Cell {
    fn from_index(index: usize) -> Self {
        Self(index)
    }

    fn index(self) -> usize {
        self.0
    }
}

impl Peers {
    pub fn of(constraints: &Constraints) -> Self {
        let cell_count = constraints.geometry.cell_count();
        let mut peers = PerCell::filled(BitSet::new(cell_count), cell_count);
        for cells in constraints.distinct_groups() {
            let group = BitSet::of(cell_count, cells.iter().copied());
            for &cell in cells {
                peers[cell] |= &group;
                peers[cell].remove(cell);
            }
        }
        Self(peers)
    }

    pub fn differ(&self, cell: Cell, other: Cell) -> bool {
        self.0[cell].contains(other)
    }
}
