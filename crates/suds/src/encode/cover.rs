//! A puzzle as an exact cover: its rules' matrix, with the givens as picked rows.

use std::fmt;

use dlx_core::{Error, Matrix};

use super::encoding::{Choice, ColumnId, Encoding, RowId};
use super::phrases::Phrases;
use crate::model::{BLANK, Grid, Placement};
use crate::puzzle::Puzzle;

/// A puzzle as an exact-cover matrix, with the way back.
pub struct Cover<'p> {
    pub(super) puzzle: &'p Puzzle,
    matrix: Matrix,
}

/// Two givens that cannot both stand, so that the puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    text: String,
    pub(crate) givens: Vec<Placement>,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for Clash {}

impl Puzzle {
    /// Compiles the puzzle, unless two givens clash.
    pub fn cover(&self) -> Result<Cover<'_>, Clash> {
        let encoding = Encoding::of(&self.rules);
        let geometry = self.geometry();
        let mut matrix = encoding.matrix();
        for cell in geometry.cells() {
            let row_for = |digit| encoding.row(Placement { cell, digit }).index();
            let given = self.givens.get(cell);
            if given == BLANK {
                let ruled_out = geometry.digits() - self.allowed(cell);
                for digit in ruled_out.iter() {
                    matrix.remove_row(row_for(digit)).expect("the row is not picked");
                }
                continue;
            }
            let picked = matrix.pick_row(row_for(given));
            if let Err(Error::Clash { row, earlier, column }) = picked {
                let rows = [RowId(earlier), RowId(row)];
                let text = Phrases::new(self).clash(rows, ColumnId(column));
                let is_party = |&given: &Placement| rows.contains(&encoding.row(given));
                let givens = self.givens.placements().filter(is_party).collect();
                return Err(Clash { text, givens });
            }
        }
        Ok(Cover { puzzle: self, matrix })
    }

    /// The clash between one of the givens and another, if it has any.
    pub(crate) fn clash_with(&self, given: Placement) -> Option<Clash> {
        let encoding = Encoding::of(&self.rules);
        let columns_of = |placement| encoding.columns_of(encoding.row(placement));
        self.givens.placements().filter(|&other| other != given).find_map(|other| {
            let column = columns_of(given).find(|&own| columns_of(other).any(|it| it == own))?;
            let givens = [given.min(other), given.max(other)];
            let text = Phrases::new(self).clash(givens.map(|one| encoding.row(one)), column);
            Some(Clash { text, givens: givens.to_vec() })
        })
    }
}

impl Cover<'_> {
    /// The matrix. Each of its solutions is one solution of the puzzle.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// A copy of the matrix for people to read, with columns named like `r1c2` and `box3#7`.
    pub fn named_matrix(&self) -> Matrix {
        let phrases = Phrases::new(self.puzzle);
        let mut matrix = self.matrix.clone();
        for column in 0..matrix.columns() {
            let name = phrases.column_name(ColumnId(column));
            matrix.name_column(column, &name).expect("the names all differ");
        }
        matrix
    }

    /// The filled grid for a solution of the matrix.
    pub fn solution(&self, rows: &[usize]) -> Grid {
        let encoding = Encoding::of(&self.puzzle.rules);
        let mut grid = self.puzzle.givens.clone();
        for &row in rows {
            if let Choice::Place(Placement { cell, digit }) = encoding.choice(RowId(row)) {
                grid.set(cell, digit);
            }
        }
        grid
    }
}
