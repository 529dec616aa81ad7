//! Words for the rows and columns of a puzzle's matrix.

use super::encoding::{Choice, ColumnId, Encoding, Requirement, RowId};
use crate::constraint::Cage;
use crate::model::{Cell, Digit, Digits, Placement};
use crate::puzzle::Puzzle;

pub(crate) struct Phrases<'p> {
    puzzle: &'p Puzzle,
    encoding: Encoding<'p>,
}

impl<'p> Phrases<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, encoding: Encoding::of(&puzzle.rules) }
    }

    /// `r1c2`.
    pub fn cell(&self, cell: Cell) -> String {
        self.encoding.constraints.geometry.cell_name(cell)
    }

    pub fn digit(&self, digit: Digit) -> String {
        self.puzzle.symbol(digit)
    }

    /// `the 15-cage at r1c1`, for the cage with this index.
    pub fn cage(&self, cage: usize) -> String {
        let constraints = self.encoding.constraints;
        constraints.cages[cage].name(constraints.geometry)
    }

    /// `1+2+6`, or `3-4-5` if the cage with this index has no total.
    pub fn combination(&self, cage: usize, digits: Digits) -> String {
        let symbols: Vec<String> = digits.iter().map(|digit| self.digit(digit)).collect();
        let has_total = self.encoding.constraints.cages[cage].total.is_some();
        symbols.join(if has_total { "+" } else { "-" })
    }

    /// `r1c2`, the sign, and a digit; or the same for a cage and its digits.
    pub fn row(&self, row: RowId, sign: &str) -> String {
        match self.encoding.choice(row) {
            Choice::Place(Placement { cell, digit }) => {
                format!("{}{sign}{}", self.cell(cell), self.digit(digit))
            }
            Choice::Combination { cage, digits } => {
                let Cage { noun, cells, .. } = &self.encoding.constraints.cages[cage];
                format!("{noun}({}){sign}{}", self.cell(cells[0]), self.combination(cage, digits))
            }
        }
    }

    /// That `row` is all that `column` has left.
    pub fn only_row(&self, column: ColumnId, row: RowId) -> String {
        let placement = match self.encoding.choice(row) {
            Choice::Place(placement) => placement,
            Choice::Combination { cage, digits } => {
                return format!(
                    "{} can only be {}",
                    self.cage(cage),
                    self.combination(cage, digits)
                );
            }
        };
        let cell = self.cell(placement.cell);
        let digit = self.digit(placement.digit);
        match self.encoding.requirement(column) {
            Requirement::HouseDigit(house, _) => {
                format!("{cell} is the only place for {digit} in {house}")
            }
            Requirement::CageDigit(cage, _) => {
                let cage = self.cage(cage);
                format!("{cell} is the only place for {digit} in {cage}, which needs it")
            }
            _ => format!("{digit} is the only digit that fits {cell}"),
        }
    }

    /// That a required column has no row left.
    pub fn no_row(&self, column: ColumnId) -> String {
        match self.encoding.requirement(column) {
            Requirement::Cell(cell) => format!("no digit fits {}", self.cell(cell)),
            Requirement::HouseDigit(house, digit) => {
                format!("{house} has no place for {}", self.digit(digit))
            }
            Requirement::Cage(cage) => format!("no digits fit {}", self.cage(cage)),
            Requirement::CageDigit(cage, digit) => {
                format!("{} needs {} and has no place for it", self.cage(cage), self.digit(digit))
            }
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        }
    }

    /// That the rows of two givens share `column`.
    pub(super) fn clash(&self, [first, second]: [Placement; 2], column: ColumnId) -> String {
        let relation = match self.encoding.requirement(column) {
            Requirement::HouseDigit(house, _) => format!("in {house}"),
            Requirement::PairDigit(pair, _) => pair.relation.to_owned(),
            Requirement::Cage(cage) | Requirement::CageDigit(cage, _) => {
                format!("in {}", self.cage(cage))
            }
            Requirement::Cell(_) => unreachable!("a cell has one given"),
        };
        let cells = format!("{} and {}", self.cell(first.cell), self.cell(second.cell));
        format!("{cells} are both {}, {relation}", self.digit(second.digit))
    }

    /// A word that no other column has, such as `r1c2` or `box3#7`.
    pub(super) fn column_name(&self, column: ColumnId) -> String {
        match self.encoding.requirement(column) {
            Requirement::Cell(cell) => self.cell(cell),
            Requirement::HouseDigit(house, digit) => format!("{house}#{digit}").replace(' ', ""),
            Requirement::Cage(cage) => format!("cage{}", cage + 1),
            Requirement::CageDigit(cage, digit) => format!("cage{}#{digit}", cage + 1),
            Requirement::PairDigit(pair, digit) => {
                let [first, second] = pair.cells.map(|cell| self.cell(cell));
                format!("{first}-{second}#{digit}")
            }
        }
    }
}
