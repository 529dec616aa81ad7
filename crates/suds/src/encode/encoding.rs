//! The exact-cover matrix of a set of rules, and what its rows and columns mean.
//!
//! A row puts a digit in a cell. There is a column for each cell, and one for each digit in each
//! house: 729 rows and 324 columns for a classic grid. Variants only add to that:
//!
//! - Two cells that must differ have an optional column for each digit.
//! - A cage has a row for each set of digits with its sum, and a column that takes one such row. It
//!   also has a column for each digit, which is covered by a cell of the cage or by a set without it.

use dlx_core::Matrix;

use crate::rules::{Cell, Digit, Digits, House, Pair, Rules, digits_of};

/// What a row says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Place(Cell, Digit),
    /// The cage with this index holds these digits.
    Fill(usize, Digits),
}

/// What a column asks for.
#[derive(Clone, Copy)]
pub(crate) enum Constraint<'r> {
    Cell(Cell),
    House(&'r House, Digit),
    Cage(usize),
    CageDigit(usize, Digit),
    Pair(&'r Pair, Digit),
}

impl Rules {
    pub fn matrix(&self) -> Matrix {
        const SMALL: &str = "a sudoku is far below a matrix's limits";
        let mut matrix = Matrix::new();
        for row in self.rows() {
            matrix.add_row(row.iter().copied()).expect(SMALL);
        }
        for column in self.required_columns()..self.columns() {
            matrix.mark_optional(column).expect(SMALL);
        }
        matrix
    }

    /// The columns of each row.
    pub fn rows(&self) -> &[Vec<usize>] {
        self.encoded.0.get_or_init(|| {
            let groups = (self.houses.iter().map(|house| &house.cells[..]))
                .chain(self.cages.iter().map(|cage| &cage.cells[..]))
                .chain(self.pairs.iter().map(|pair| &pair.cells[..]));
            let mut groups_of = vec![Vec::new(); self.cells()];
            for (group, cells) in groups.enumerate() {
                cells.iter().for_each(|&cell| groups_of[cell].push(group));
            }
            let mut rows = Vec::new();
            for (cell, groups) in groups_of.iter().enumerate() {
                let row = |digit| {
                    groups.iter().map(|&group| self.column(group, digit)).chain([cell]).collect()
                };
                rows.extend(digits_of(self.digits()).map(row));
            }
            for (index, cage) in self.cages.iter().enumerate() {
                let column = |digit| self.column(self.houses.len() + index, digit);
                let row = |filling: &Digits| {
                    digits_of(self.digits() & !filling)
                        .map(column)
                        .chain([self.cells() + index])
                        .collect()
                };
                rows.extend(cage.fillings.iter().map(row));
            }
            rows
        })
    }

    pub fn columns(&self) -> usize {
        self.required_columns() + self.pairs.len() * self.size
    }

    /// The column for a digit in a group: a house, then a cage, then a pair.
    pub fn column(&self, group: usize, digit: Digit) -> usize {
        self.cells() + self.cages.len() + group * self.size + usize::from(digit) - 1
    }

    /// The required columns come first.
    pub fn required_columns(&self) -> usize {
        self.column(self.houses.len() + self.cages.len(), 1)
    }

    pub fn row(&self, cell: Cell, digit: Digit) -> usize {
        cell * self.size + usize::from(digit) - 1
    }

    pub fn choice(&self, row: usize) -> Choice {
        let Some(mut rest) = row.checked_sub(self.cells() * self.size) else {
            return Choice::Place(row / self.size, (row % self.size + 1) as Digit);
        };
        let mut cage = 0;
        while rest >= self.cages[cage].fillings.len() {
            (rest, cage) = (rest - self.cages[cage].fillings.len(), cage + 1);
        }
        Choice::Fill(cage, self.cages[cage].fillings[rest])
    }

    pub fn constraint(&self, column: usize) -> Constraint<'_> {
        let Some(rest) = column.checked_sub(self.cells()) else { return Constraint::Cell(column) };
        let Some(rest) = rest.checked_sub(self.cages.len()) else { return Constraint::Cage(rest) };
        let (group, digit) = (rest / self.size, (rest % self.size + 1) as Digit);
        match group.checked_sub(self.houses.len()) {
            None => Constraint::House(&self.houses[group], digit),
            Some(cage) if cage < self.cages.len() => Constraint::CageDigit(cage, digit),
            Some(rest) => Constraint::Pair(&self.pairs[rest - self.cages.len()], digit),
        }
    }
}
