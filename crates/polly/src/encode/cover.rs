//! A compiled puzzle, and the way back from the matrix's rows to its packings.

use dlx_core::{Diagnostic, Error, Matrix, Symmetries};

use super::columns::{Counter, counter};
use super::placements::{Orientation, Placements};
use super::scan::Scan;
use super::symmetry::generators;
use crate::lattice::{Cell, Lattice};
use crate::model::{CellId, Need, Packing, Placement, Puzzle};

/// A puzzle as an exact-cover matrix, with the way back.
pub struct Cover<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) placements: Placements,
    matrix: Matrix,
    scan: Scan,
    /// For each piece, the column that counts its copies, if any does.
    piece_columns: Vec<Option<usize>>,
}

impl Puzzle {
    /// Compiles the puzzle. Fails if the matrix would be too large.
    pub fn cover(&self) -> Result<Cover<'_>, Diagnostic> {
        let placements = Placements::find(self)?;
        let mut cover = Cover {
            puzzle: self,
            placements,
            matrix: Matrix::new(),
            scan: Scan::narrowest(self),
            piece_columns: Vec::new(),
        };
        cover.fill_matrix().expect("a puzzle's limits are within those of a matrix");
        Ok(cover)
    }
}

impl<'p> Cover<'p> {
    /// The matrix. Each of its solutions is one packing, and a packing's images are all among them.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// Works out the rotations and reflections of the board that take the pieces to themselves. With them,
    /// a search can find each packing once.
    pub fn symmetries(&self) -> Symmetries {
        let generators = generators(self.puzzle, &self.placements);
        Symmetries::new(&self.matrix, generators).expect("a puzzle's symmetries are its matrix's")
    }

    /// The packing for a solution of the matrix.
    ///
    /// # Panics
    ///
    /// If one of `rows` is not a row of the matrix.
    pub fn packing(&self, rows: &[usize]) -> Packing<'p> {
        let placement = |&row: &usize| self.placements.placement(row, &self.puzzle.board);
        let mut placements: Vec<Placement> = rows.iter().map(placement).collect();
        placements.sort_by_key(|placement| placement.piece);
        Packing { puzzle: self.puzzle, placements }
    }

    /// A copy of the matrix for people to read. A piece's column is named after it, and `r2c0` is the cell
    /// in row 2 and column 0, counted from 0. On cubes, `r2c0l1` has the layer too.
    pub fn named_matrix(&self) -> Matrix {
        let Puzzle { lattice, board, pieces, .. } = self.puzzle;
        let cells = board.ids().map(|id| (self.column_of(id), cell_name(*lattice, board.cell(id))));
        let counted = pieces.iter().zip(&self.piece_columns);
        let pieces = counted
            .filter_map(|(piece, column)| Some(((*column)?, piece.name.replace([':', '|'], "_"))));
        let mut matrix = self.matrix.clone();
        for (column, name) in cells.chain(pieces) {
            // If two names come out the same, the second column keeps its number instead.
            matrix.name_column(column, &name).ok();
        }
        matrix
    }

    pub(crate) fn column_of(&self, cell: CellId) -> usize {
        self.scan.column(cell)
    }

    /// The cells that `row` covers, in no set order.
    pub(crate) fn cells_of(&self, row: usize) -> impl Iterator<Item = CellId> {
        self.matrix.row(row).filter_map(|column| self.scan.cell(column))
    }

    fn fill_matrix(&mut self) -> Result<(), Error> {
        let Self { puzzle, placements, matrix, scan, piece_columns } = self;
        let board = &puzzle.board;
        let column_of = |cell: CellId| scan.column(cell);
        for id in board.ids() {
            match board.need(id) {
                Need::Required => matrix.set_bounds(column_of(id), 1..=1)?,
                Need::Optional => matrix.mark_optional(column_of(id))?,
            }
        }
        for piece in 0..puzzle.pieces.len() {
            let counter = counter(puzzle, piece, placements);
            piece_columns.push(counter.map(|counter| add_counter(matrix, counter)).transpose()?);
        }
        for Orientation { piece, rows, .. } in &placements.orientations {
            for row in rows.clone() {
                let cells = placements.cells(row, board).map(column_of);
                matrix.add_row(cells.chain(piece_columns[*piece]))?;
            }
        }
        Ok(())
    }
}

/// Adds a column, and returns its number.
fn add_counter(matrix: &mut Matrix, counter: Counter) -> Result<usize, Error> {
    let column = matrix.columns();
    match counter {
        Counter::AtMostOne => matrix.mark_optional(column)?,
        Counter::Between { least, most } => matrix.set_bounds(column, least..=most)?,
    }
    Ok(column)
}

fn cell_name(lattice: Lattice, Cell { layer, row, column }: Cell) -> String {
    match lattice {
        Lattice::Cube => format!("r{row}c{column}l{layer}"),
        _ => format!("r{row}c{column}"),
    }
}
