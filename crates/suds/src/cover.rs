//! Compiles a sudoku to an exact cover.
//!
//! A row puts a digit in a cell. There is a column for each cell, and one for each digit in each
//! house: 729 rows and 324 columns for a classic grid. The givens are picked rows.

use std::fmt;

use dlx_core::{Error, Matrix};

use crate::rules::{Cell, Digit, House};
use crate::{Grid, Puzzle};

/// A puzzle as an exact-cover matrix, with the way back.
pub struct Cover<'p> {
    pub(crate) puzzle: &'p Puzzle,
    matrix: Matrix,
}

/// What a column asks for.
pub(crate) enum Constraint<'p> {
    Cell(Cell),
    House(&'p House, Digit),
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
        let (size, cells) = (self.rules.size, self.rules.cells());
        let mut houses_of = vec![Vec::new(); cells];
        for (index, house) in self.rules.houses.iter().enumerate() {
            house.cells.iter().for_each(|&cell| houses_of[cell].push(index));
        }
        let mut cover = Cover { puzzle: self, matrix: Matrix::new() };
        for (cell, houses) in houses_of.iter().enumerate() {
            for digit in 0..size {
                let columns = houses.iter().map(|house| cells + house * size + digit).chain([cell]);
                cover.matrix.add_row(columns).expect("a sudoku is far below a matrix's limits");
            }
        }
        for (cell, &digit) in self.givens.digits.iter().enumerate().filter(|&(_, &digit)| digit > 0)
        {
            let picked = cover.matrix.pick_row(cell * size + usize::from(digit) - 1);
            if let Err(Error::Clash { row, earlier, column }) = picked {
                return Err(cover.clash(earlier, row, column));
            }
        }
        Ok(cover)
    }
}

impl<'p> Cover<'p> {
    /// The matrix. Each of its solutions is one solution of the puzzle.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// A copy of the matrix for people to read, with columns named like `r1c2` and `box3#7`.
    pub fn named_matrix(&self) -> Matrix {
        let mut matrix = self.matrix.clone();
        for column in 0..matrix.columns() {
            let name = match self.constraint(column) {
                Constraint::Cell(cell) => self.puzzle.rules.cell_name(cell),
                Constraint::House(house, digit) => format!("{house}#{digit}").replace(' ', ""),
            };
            matrix.name_column(column, &name).expect("the names all differ");
        }
        matrix
    }

    /// The filled grid for a solution of the matrix.
    pub fn solution(&self, rows: &[usize]) -> Grid {
        let mut grid = self.puzzle.givens.clone();
        for (cell, digit) in rows.iter().map(|&row| self.placement(row)) {
            grid.digits[cell] = digit;
        }
        grid
    }

    pub(crate) fn placement(&self, row: usize) -> (Cell, Digit) {
        let size = self.puzzle.rules.size;
        (row / size, (row % size + 1) as Digit)
    }

    pub(crate) fn constraint(&self, column: usize) -> Constraint<'p> {
        let rules = &self.puzzle.rules;
        match column.checked_sub(rules.cells()) {
            None => Constraint::Cell(column),
            Some(index) => Constraint::House(
                &rules.houses[index / rules.size],
                (index % rules.size + 1) as Digit,
            ),
        }
    }

    fn clash(&self, first: usize, second: usize, column: usize) -> Clash {
        let [first, second] =
            [first, second].map(|row| self.puzzle.rules.cell_name(self.placement(row).0));
        Clash(match self.constraint(column) {
            Constraint::House(house, digit) => {
                format!("{first} and {second} are both {digit}, in {house}")
            }
            Constraint::Cell(_) => format!("{first} has two digits"),
        })
    }
}
