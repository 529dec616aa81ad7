//! Puts the board's cells in the order of the matrix's columns.
//!
//! A search that fills the first empty cell is far quicker if it runs across the board's narrow way, and
//! `dlx-core` tries the matrix's own order before any other.

use crate::lattice::Cell;
use crate::model::{CellId, Puzzle};

/// Each way to rank the axes, by their places in [`coordinates`]. Reading order comes first.
const RANKINGS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// For each cell, its column. Of the ways to go along the axes, this keeps neighbours closest together.
pub(super) fn cell_columns(puzzle: &Puzzle) -> Vec<usize> {
    let Puzzle { lattice, board, .. } = puzzle;
    let neighbours_of = |id: CellId| {
        let on_board = lattice.neighbours(board.cell(id)).filter_map(|cell| board.id(cell));
        on_board.map(move |other| (id.index(), other.index()))
    };
    let neighbours: Vec<(usize, usize)> = board.ids().flat_map(neighbours_of).collect();
    let spread = |columns: &Vec<usize>| -> u64 {
        neighbours.iter().map(|&(one, other)| columns[one].abs_diff(columns[other]) as u64).sum()
    };
    let scans = RANKINGS.iter().map(|ranking| columns_by(puzzle, ranking));
    scans.min_by_key(spread).expect("there is a ranking")
}

fn columns_by(puzzle: &Puzzle, ranking: &[usize; 3]) -> Vec<usize> {
    let board = &puzzle.board;
    let mut ids: Vec<CellId> = board.ids().collect();
    ids.sort_by_key(|&id| ranking.map(|axis| coordinates(board.cell(id))[axis]));
    let mut columns = vec![0; ids.len()];
    for (column, id) in ids.into_iter().enumerate() {
        columns[id.index()] = column;
    }
    columns
}

fn coordinates(cell: Cell) -> [i32; 3] {
    [cell.layer, cell.row, cell.column]
}
