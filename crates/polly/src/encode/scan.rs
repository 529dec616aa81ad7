//! Puts the board's cells in the order of the matrix's columns.
//!
//! A search that fills the first empty cell is far quicker if it runs across the board's narrow way, and
//! `dlx-core` tries the matrix's own order before any other.

use crate::lattice::Cell;
use crate::model::{Board, CellId, Puzzle};

/// Each way to rank the axes, by their places in [`coordinates`]. Reading order comes first.
const RANKINGS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// An order of the board's cells.
pub(super) struct Scan {
    /// For each of the matrix's first columns.
    cells: Vec<CellId>,
    /// For each cell.
    columns: Vec<usize>,
}

impl Scan {
    /// Of the ways to go along the axes, the one that keeps neighbours closest together.
    pub fn narrowest(puzzle: &Puzzle) -> Self {
        let Puzzle { lattice, board, .. } = puzzle;
        let neighbours_of = |id: CellId| {
            let on_board = lattice.neighbours(board.cell(id)).filter_map(|cell| board.id(cell));
            on_board.map(move |other| (id, other))
        };
        let neighbours: Vec<(CellId, CellId)> = board.ids().flat_map(neighbours_of).collect();
        let spread = |scan: &Self| -> u64 {
            let distance = |&(one, other): &_| scan.column(one).abs_diff(scan.column(other)) as u64;
            neighbours.iter().map(distance).sum()
        };
        let scans = RANKINGS.iter().map(|ranking| Self::by(board, ranking));
        scans.min_by_key(spread).expect("there is a ranking")
    }

    fn by(board: &Board, ranking: &[usize; 3]) -> Self {
        let mut cells: Vec<CellId> = board.ids().collect();
        cells.sort_by_key(|&id| ranking.map(|axis| coordinates(board.cell(id))[axis]));
        let mut columns = vec![0; cells.len()];
        for (column, id) in cells.iter().enumerate() {
            columns[id.index()] = column;
        }
        Self { cells, columns }
    }

    pub fn column(&self, cell: CellId) -> usize {
        self.columns[cell.index()]
    }

    /// None for the column of a piece.
    pub fn cell(&self, column: usize) -> Option<CellId> {
        self.cells.get(column).copied()
    }
}

fn coordinates(cell: Cell) -> [i32; 3] {
    [cell.layer, cell.row, cell.column]
}
