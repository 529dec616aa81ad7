//! Chooses the column that counts each piece's copies.
//!
//! A piece's column meets rows from all over the board, so it widens the frontier of a sweep. It is left
//! out wherever it could never rule a packing out.

use super::placements::Placements;
use crate::model::{Need, Piece, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counter {
    /// An optional column.
    AtMostOne,
    Between {
        least: u32,
        most: u32,
    },
}

/// What counts the copies of the piece with this `index`, if anything has to.
pub(super) fn counter(puzzle: &Puzzle, index: usize, placements: &Placements) -> Option<Counter> {
    let piece = &puzzle.pieces[index];
    let least = piece.copies.least;
    let most = puzzle.most_copies(piece).max(least).max(1);
    let between = Counter::Between { least: least as u32, most: most as u32 };
    // A row that has no required column would never be chosen.
    if least == 1 && most == 1 || may_lie_on_optional_cells(puzzle, index, placements) {
        Some(between)
    } else if is_unbounded(puzzle, piece) || is_bounded_by_area(puzzle, index) {
        None
    } else if least == 0 && most == 1 {
        Some(Counter::AtMostOne)
    } else {
        Some(between)
    }
}

fn may_lie_on_optional_cells(puzzle: &Puzzle, index: usize, placements: &Placements) -> bool {
    let board = &puzzle.board;
    let is_optional = |id| board.need(id) == Need::Optional;
    board.ids().any(is_optional)
        && placements.rows_of(index).any(|row| placements.cells(row, board).all(is_optional))
}

/// Whether any number of copies that fits on the board is allowed.
fn is_unbounded(puzzle: &Puzzle, piece: &Piece) -> bool {
    piece.copies.least == 0 && puzzle.most_copies(piece) == puzzle.board.size() / piece.size()
}

/// Whether the area that the other pieces leave holds an allowed number of copies, whatever they do.
///
/// Only a puzzle's one repeated piece is tested. Of two, each could rely on the other's column.
fn is_bounded_by_area(puzzle: &Puzzle, index: usize) -> bool {
    let piece = &puzzle.pieces[index];
    let is_single = |piece: &Piece| piece.copies.most == Some(1);
    let others = || puzzle.pieces[..index].iter().chain(&puzzle.pieces[index + 1..]);
    if is_single(piece) || !others().all(is_single) {
        return false;
    }
    let least_taken: usize = others().map(|other| other.copies.least * other.size()).sum();
    let most_taken: usize = others().map(Piece::size).sum();
    let fewest = puzzle.board.required().count().saturating_sub(most_taken).div_ceil(piece.size());
    let most = puzzle.board.size().saturating_sub(least_taken) / piece.size();
    fewest >= piece.copies.least && piece.copies.most_within(most) == most
}
