//! Which pieces of a packing touch, and so must look different.

use crate::model::Packing;

pub(super) struct Neighbours<'n> {
    pub packing: &'n Packing<'n>,
    /// For each cell of the board, the index of the placement that covers it.
    pub owners: Vec<Option<usize>>,
}

impl<'n> Neighbours<'n> {
    pub fn new(packing: &'n Packing<'n>) -> Self {
        Self { packing, owners: packing.owners() }
    }

    /// The placements that share a side with the one that has this `index`, some of them several times.
    pub fn of(&self, index: usize) -> impl Iterator<Item = usize> {
        let puzzle = self.packing.puzzle;
        let cells = self.packing.placements[index].cells.iter();
        let beside = cells.flat_map(|&id| puzzle.lattice.neighbours(puzzle.board.cell(id)));
        let owners = beside.filter_map(|cell| self.owners[puzzle.board.id(cell)?.index()]);
        owners.filter(move |&owner| owner != index)
    }
}
