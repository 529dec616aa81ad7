//! A solution: where each piece lies.

use super::board::CellId;
use super::puzzle::Puzzle;
use crate::lattice::Cell;

/// One copy of a piece on the board.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    /// Its index among the puzzle's pieces.
    pub piece: usize,
    /// In reading order.
    pub cells: Vec<CellId>,
}

/// A solution of a puzzle. It prints as the board's picture, with a character for each piece.
#[derive(Clone, Debug)]
pub struct Packing<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) placements: Vec<Placement>,
}

/// A packing that is kept apart from its puzzle.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Detached(Vec<Placement>);

impl Detached {
    /// `puzzle` is the one that it came from.
    pub fn attach<'p>(&self, puzzle: &'p Puzzle) -> Packing<'p> {
        Packing { puzzle, placements: self.0.clone() }
    }
}

impl<'p> Packing<'p> {
    /// A copy that does not borrow the puzzle.
    #[doc(hidden)]
    pub fn detached(&self) -> Detached {
        Detached(self.placements.clone())
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> &'p Puzzle {
        self.puzzle
    }

    /// The name and the cells of each copy of a piece, in the order of the puzzle's pieces.
    pub fn pieces(&self) -> impl Iterator<Item = (&'p str, impl Iterator<Item = Cell>)> {
        let Puzzle { board, pieces, .. } = self.puzzle;
        self.placements.iter().map(move |Placement { piece, cells }| {
            (pieces[*piece].name.as_str(), cells.iter().map(move |&id| board.cell(id)))
        })
    }

    /// For each cell of the board, the index of the placement that covers it.
    pub(crate) fn owners(&self) -> Vec<Option<usize>> {
        let mut owners = vec![None; self.puzzle.board.size()];
        for (index, placement) in self.placements.iter().enumerate() {
            for id in &placement.cells {
                owners[id.index()] = Some(index);
            }
        }
        owners
    }
}
