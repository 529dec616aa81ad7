//! A puzzle as an exact cover: its rules' matrix, with the givens as picked rows.

use dlx_core::Matrix;

use super::clash::Clash;
use super::conditions::{Appendix, Purpose};
use super::encoding::{Choice, ColumnId, Encoding, RowId};
use super::phrases::Phrases;
use crate::model::{BLANK, Grid, Placement};
use crate::puzzle::Puzzle;

/// A puzzle as an exact-cover matrix, with the way back.
pub struct Cover<'p> {
    pub(super) puzzle: &'p Puzzle,
    matrix: Matrix,
    pub(super) appendix: Appendix,
}

impl Puzzle {
    /// Compiles the puzzle, unless two givens [clash](Self::clash).
    pub fn cover(&self) -> Result<Cover<'_>, Clash> {
        if let Some(clash) = self.clash() {
            return Err(clash);
        }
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
            } else {
                matrix.pick_row(row_for(given)).expect("no givens clash");
            }
        }
        // The picks come first, so that givens which break a condition leave a matrix with no
        // solution, and are not refused.
        let appendix = Appendix::append(encoding, &mut matrix);
        let appendix = appendix.expect("the limit on rules is below a matrix's limits");
        Ok(Cover { puzzle: self, matrix, appendix })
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
        for column in (0..matrix.columns()).map(ColumnId) {
            let name = match self.appendix.purpose(column) {
                Some(purpose) => self.appended_name(purpose),
                None => phrases.column_name(column),
            };
            matrix.name_column(column.index(), &name).expect("the names all differ");
        }
        matrix
    }

    /// The filled grid for a solution of the matrix.
    pub fn solution(&self, rows: &[usize]) -> Grid {
        let encoding = Encoding::of(&self.puzzle.rules);
        let mut grid = self.puzzle.givens.clone();
        for &row in rows.iter().filter(|&&row| row < encoding.placement_count()) {
            if let Choice::Place(Placement { cell, digit }) = encoding.choice(RowId(row)) {
                grid.set(cell, digit);
            }
        }
        grid
    }

    /// Such as `arrow3@r1c2`, where 3 is the number of the condition among them all.
    fn appended_name(&self, purpose: Purpose) -> String {
        let rules = &self.puzzle.rules;
        let owner = |index| format!("{}{}", rules.rule_of_condition(index).entry.name(), index + 1);
        let name_of = |cell| rules.geometry().cell_name(cell);
        match purpose {
            Purpose::Allows { condition, cell } => {
                format!("{}@{}", owner(condition), name_of(cell))
            }
            Purpose::Excludes { condition, digit } => format!("{}#{digit}", owner(condition)),
            Purpose::State { condition, cell } => {
                format!("{}-after-{}", owner(condition), name_of(cell))
            }
            Purpose::Digit(cell) => format!("digit-{}", name_of(cell)),
        }
    }
}
