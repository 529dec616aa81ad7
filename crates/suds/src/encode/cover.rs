//! A puzzle as an exact cover: its rules' matrix, with the givens as picked rows.

use std::fmt;

use dlx_core::{Error, Matrix};

use super::encoding::{Choice, Constraint};
use crate::rules::digits_of;
use crate::{Grid, Puzzle};

/// A puzzle as an exact-cover matrix, with the way back.
pub struct Cover<'p> {
    pub(crate) puzzle: &'p Puzzle,
    matrix: Matrix,
}

/// Two givens that cannot both stand, so that the puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash(String);

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Clash {}

impl Puzzle {
    /// Compiles the puzzle, unless two givens clash.
    pub fn cover(&self) -> Result<Cover<'_>, Clash> {
        let (rules, mut matrix) = (&*self.rules, self.rules.matrix());
        for (cell, &given) in self.givens.digits.iter().enumerate() {
            if given == 0 {
                for digit in digits_of(rules.digits() & !self.allowed(cell)) {
                    matrix.remove_row(rules.row(cell, digit)).expect("the row is not picked");
                }
            } else if let Err(Error::Clash { row, earlier, column }) =
                matrix.pick_row(rules.row(cell, given))
            {
                let [first, second] = [earlier, row].map(|row| rules.cell_name(row / rules.size));
                let how = match rules.constraint(column) {
                    Constraint::House(house, _) => format!("in {house}"),
                    Constraint::Pair(pair, _) => format!("a {}'s move apart", pair.piece),
                    Constraint::Cage(cage) | Constraint::CageDigit(cage, _) => {
                        format!("in {}", rules.cage_name(cage))
                    }
                    Constraint::Cell(_) => unreachable!("a cell has one given"),
                };
                return Err(Clash(format!(
                    "{first} and {second} are both {}, {how}",
                    self.symbol(given)
                )));
            }
        }
        Ok(Cover { puzzle: self, matrix })
    }
}

impl Cover<'_> {
    /// The matrix. Each of its solutions is one solution of the puzzle.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// A copy of the matrix for people to read, with columns named like `r1c2` and `box3#7`.
    pub fn named_matrix(&self) -> Matrix {
        let (rules, mut matrix) = (&*self.puzzle.rules, self.matrix.clone());
        for column in 0..matrix.columns() {
            let name = match rules.constraint(column) {
                Constraint::Cell(cell) => rules.cell_name(cell),
                Constraint::House(house, digit) => format!("{house}#{digit}").replace(' ', ""),
                Constraint::Cage(cage) => format!("cage{}", cage + 1),
                Constraint::CageDigit(cage, digit) => format!("cage{}#{digit}", cage + 1),
                Constraint::Pair(pair, digit) => {
                    format!("{}#{digit}", pair.cells.map(|cell| rules.cell_name(cell)).join("-"))
                }
            };
            matrix.name_column(column, &name).expect("the names all differ");
        }
        matrix
    }

    /// The filled grid for a solution of the matrix.
    pub fn solution(&self, rows: &[usize]) -> Grid {
        let mut grid = self.puzzle.givens.clone();
        for &row in rows {
            if let Choice::Place(cell, digit) = self.puzzle.rules.choice(row) {
                grid.digits[cell] = digit;
            }
        }
        grid
    }
}
