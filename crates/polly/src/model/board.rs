//! The cells that are to be filled, and those that may be.

use crate::lattice::{Cell, Frame};

/// A cell of a board, by its number in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CellId(u32);

impl CellId {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a cell of a board asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Required,
    /// It may stay empty.
    Optional,
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    /// In reading order.
    cells: Vec<(Cell, Need)>,
    frame: Frame,
    /// For each place of the frame.
    ids: Vec<Option<CellId>>,
}

impl Board {
    /// `cells` are all different, and inside `frame`.
    pub fn new(mut cells: Vec<(Cell, Need)>, frame: Frame) -> Self {
        cells.sort_unstable_by_key(|&(cell, _)| cell);
        let mut ids = vec![None; frame.places()];
        for (index, &(cell, _)) in cells.iter().enumerate() {
            ids[frame.place(cell).expect("a cell is in its frame")] = Some(CellId::new(index));
        }
        Self { cells, frame, ids }
    }

    /// The size of its picture.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The number of its cells, optional ones included.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = CellId> + use<> {
        (0..self.size()).map(CellId::new)
    }

    /// The cells that must be filled.
    pub fn required(&self) -> impl Iterator<Item = CellId> {
        self.ids().filter(|&id| self.need(id) == Need::Required)
    }

    pub fn cell(&self, id: CellId) -> Cell {
        self.cells[id.index()].0
    }

    pub fn need(&self, id: CellId) -> Need {
        self.cells[id.index()].1
    }

    /// None if `cell` is not on the board.
    pub fn id(&self, cell: Cell) -> Option<CellId> {
        self.ids[self.frame.place(cell)?]
    }
}
