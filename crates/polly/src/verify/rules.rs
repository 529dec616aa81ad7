//! The rules of a packing: each piece has its shape and its copies, and each cell is covered as it asks.

use std::collections::HashMap;

use super::flaw::Flaw;
use crate::lattice::{Cell, Shape};
use crate::model::words::{counted, place};
use crate::model::{CellId, Piece, Puzzle};

/// Tests answers to one puzzle.
#[derive(Debug)]
pub struct Verifier {
    pub(super) puzzle: Puzzle,
    /// For each piece, the shapes that it may take, in order.
    pub(super) orientations: Vec<Vec<Shape>>,
    by_name: HashMap<String, usize>,
}

impl Verifier {
    /// Makes a puzzle ready for its answers.
    pub fn new(puzzle: Puzzle) -> Self {
        let turned = |piece: &Piece| piece.shape.orientations(puzzle.lattice, puzzle.flips);
        let orientations = puzzle.pieces.iter().map(turned).collect();
        let by_name = puzzle.pieces.iter().map(|piece| piece.name.clone()).zip(0..).collect();
        Self { puzzle, orientations, by_name }
    }

    /// Tests an answer that gives the name and the cells of each copy of a piece.
    pub fn verify<'a>(
        &self,
        pieces: impl IntoIterator<Item = (&'a str, &'a [Cell])>,
    ) -> Result<(), Flaw> {
        let mut tally = Tally::new(self);
        for (name, cells) in pieces {
            let unknown = || Flaw::Wrong(format!("the puzzle has no piece `{name}`"));
            tally.add(*self.by_name.get(name).ok_or_else(unknown)?, cells)?;
        }
        tally.finish()
    }

    /// Whether the piece with this index can be laid as `shape`.
    pub(super) fn can_take(&self, piece: usize, shape: &Shape) -> bool {
        self.orientations[piece].binary_search(shape).is_ok()
    }

    pub(super) fn place(&self, cell: Cell) -> String {
        place(self.puzzle.lattice, cell)
    }
}

/// The pieces of an answer that have been found right so far.
pub(super) struct Tally<'v> {
    verifier: &'v Verifier,
    /// For each cell of the board, the piece that covers it.
    covers: Vec<Option<usize>>,
    copies: Vec<usize>,
}

impl<'v> Tally<'v> {
    pub fn new(verifier: &'v Verifier) -> Self {
        let Puzzle { board, pieces, .. } = &verifier.puzzle;
        Self { verifier, covers: vec![None; board.size()], copies: vec![0; pieces.len()] }
    }

    /// Lays one copy of the piece with this index.
    pub fn add(&mut self, index: usize, cells: &[Cell]) -> Result<(), Flaw> {
        let piece = &self.verifier.puzzle.pieces[index];
        for &cell in cells {
            self.cover(index, cell).map_err(Flaw::Wrong)?;
        }
        self.check_shape(index, cells).map_err(Flaw::Wrong)?;
        self.copies[index] += 1;
        match piece.copies.most {
            Some(most) if self.copies[index] > most => {
                Err(Flaw::Wrong(format!("`{}` is used more than {}", piece.name, times(most))))
            }
            _ => Ok(()),
        }
    }

    /// Whether the piece with this index has fewer copies than it must.
    pub fn lacks(&self, index: usize) -> bool {
        self.copies[index] < self.verifier.puzzle.pieces[index].copies.least
    }

    /// Whether it may have another.
    pub fn has_room_for(&self, index: usize) -> bool {
        self.verifier.puzzle.pieces[index].copies.most.is_none_or(|most| self.copies[index] < most)
    }

    pub fn finish(self) -> Result<(), Flaw> {
        let Puzzle { board, pieces, .. } = &self.verifier.puzzle;
        if let Some(index) = (0..pieces.len()).find(|&index| self.lacks(index)) {
            let Piece { name, copies, .. } = &pieces[index];
            return Err(Flaw::Incomplete(match self.copies[index] {
                0 => format!("`{name}` is not used"),
                used => format!("`{name}` is used {}, and needs {}", times(used), copies.least),
            }));
        }
        let empty: Vec<CellId> =
            board.required().filter(|id| self.covers[id.index()].is_none()).collect();
        let Some(&first) = empty.first() else { return Ok(()) };
        let first = self.verifier.place(board.cell(first));
        Err(Flaw::Incomplete(match empty.len() {
            1 => format!("{first} is empty"),
            count => format!("{count} cells are empty, from {first} on"),
        }))
    }

    fn cover(&mut self, index: usize, cell: Cell) -> Result<(), String> {
        let Puzzle { board, pieces, .. } = &self.verifier.puzzle;
        let name = &pieces[index].name;
        let place = || self.verifier.place(cell);
        let id =
            board.id(cell).ok_or_else(|| format!("`{name}` is off the board at {}", place()))?;
        match self.covers[id.index()].replace(index) {
            None => Ok(()),
            Some(other) if other == index => Err(format!("`{name}` covers {} twice", place())),
            Some(other) => {
                Err(format!("`{}` and `{name}` both cover {}", pieces[other].name, place()))
            }
        }
    }

    fn check_shape(&self, index: usize, cells: &[Cell]) -> Result<(), String> {
        let Puzzle { lattice, pieces, .. } = &self.verifier.puzzle;
        let piece = &pieces[index];
        let Some(&first) = cells.iter().min() else {
            return Err(format!("`{}` is given no cells", piece.name));
        };
        let shape = Shape::new(*lattice, cells.iter().copied());
        if self.verifier.can_take(index, &shape) {
            return Ok(());
        }
        let fault = if shape.size() != piece.size() {
            format!("has {}, and not {}", counted(shape.size(), "cell"), piece.size())
        } else if self.verifier.can_take(index, &shape.mirrored(*lattice)) {
            "is the mirror image of that piece".to_owned()
        } else {
            "is not the shape of that piece".to_owned()
        };
        Err(format!("the `{}` at {} {fault}", piece.name, self.verifier.place(first)))
    }
}

fn times(count: usize) -> String {
    if count == 1 { "once".to_owned() } else { counted(count, "time") }
}
