//! A board and its pieces.

use dlx_core::Diagnostic;

use super::board::Board;
use super::limits::MAX_TEXT;
use super::piece::Piece;
use crate::lattice::Lattice;

/// A board, and the pieces that are to be packed into it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) lattice: Lattice,
    pub(crate) board: Board,
    /// A packing may have at least one copy of each.
    pub(crate) pieces: Vec<Piece>,
    /// Whether a piece may be used as its mirror image. A solid one never may.
    pub(crate) flips: bool,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Puzzle {
    /// The most bytes of text that [`parse`](Self::parse) takes.
    pub const MAX_TEXT: usize = MAX_TEXT;

    /// The kind of cell that it is made of.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Whether a piece may be used as its mirror image, as a flat one is when it is turned over.
    pub fn flips(&self) -> bool {
        self.flips
    }

    /// The names of its pieces, in the order of [`piece_figures`](Self::piece_figures).
    #[doc(hidden)]
    pub fn piece_names(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().map(|piece| piece.name.as_str())
    }

    /// The places in its text that may not have been read as they were meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The most copies of `piece` that it allows and that the board's area could hold.
    pub(crate) fn most_copies(&self, piece: &Piece) -> usize {
        piece.copies.most_within(self.board.size() / piece.size())
    }
}
