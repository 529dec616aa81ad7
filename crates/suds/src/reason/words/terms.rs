//! Names for the rows, cells and columns of one position, and for what each has left.

use std::collections::BTreeMap;

use crate::encode::{Choice, Phrases, Requirement};
use crate::model::{Digit, Placement, and_list, or_list};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, Row, RowSet, Submatrix};

pub(super) struct Terms<'a> {
    pub phrases: Phrases<'a>,
    pub position: &'a Position<'a>,
}

impl<'a> Terms<'a> {
    pub fn matrix(&self) -> &'a Submatrix<'a> {
        self.position.matrix
    }

    /// `r1c2=5`.
    pub fn row(&self, row: Row) -> String {
        self.phrases.row(self.matrix().row_id(row), "=")
    }

    /// `r1c2≠5`.
    pub fn denial(&self, row: Row) -> String {
        self.phrases.row(self.matrix().row_id(row), "≠")
    }

    pub fn rows(&self, rows: &RowSet) -> Vec<String> {
        rows.iter().map(|row| self.row(row)).collect()
    }

    /// `r1c2=5`, or `r1c2/r1c3=5` for several rows with one digit.
    pub fn group(&self, group: &[Row]) -> String {
        let (&last, others) = group.split_last().expect("a group has a row");
        let placements = others.iter().filter_map(|&row| self.matrix().placement(row));
        let mut names: Vec<String> = placements.map(|one| self.phrases.cell(one.cell)).collect();
        names.push(self.row(last));
        names.join("/")
    }

    /// The cells of these rows, each once and in order.
    pub fn cells(&self, rows: impl IntoIterator<Item = Row>) -> Vec<String> {
        self.matrix().cells_of(rows).into_iter().map(|cell| self.phrases.cell(cell)).collect()
    }

    /// The digits of these rows, each once and in order.
    pub fn digits(&self, rows: impl IntoIterator<Item = Row>) -> Vec<String> {
        self.matrix().digits_of(rows).iter().map(|digit| self.phrases.digit(digit)).collect()
    }

    /// Where a column is: `row 4`, `cell` or `cage`.
    pub fn location(&self, column: Column) -> String {
        match self.matrix().requirement(column) {
            Requirement::HouseDigit(house, _) => house.to_string(),
            Requirement::Cell(_) => "cell".to_owned(),
            Requirement::Sum(_) | Requirement::SumDigit(..) => "cage".to_owned(),
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        }
    }

    /// That a column has no row left.
    pub fn no_row(&self, column: Column) -> String {
        self.phrases.no_row(self.matrix().column_id(column))
    }

    /// What a column has left, as a sentence without its full stop.
    pub fn choices(&self, column: Column) -> String {
        let rows = self.position.rows(column);
        match self.matrix().requirement(column) {
            Requirement::Cell(cell) => {
                format!("{} is {}", self.phrases.cell(cell), or_list(self.digits(rows)))
            }
            Requirement::HouseDigit(house, digit) => {
                let digit = self.phrases.digit(digit);
                format!("In {house}, {digit} is in {}", or_list(self.cells(rows)))
            }
            Requirement::Sum(sum) => {
                let combinations = or_list(self.combinations(rows));
                format!("In {}, the digits are {combinations}", self.phrases.cage(sum))
            }
            Requirement::SumDigit(sum, digit) => {
                format!("In {}, {}", self.phrases.cage(sum), self.ways_in_cage(column, digit))
            }
            Requirement::PairDigit(..) => unreachable!("a pair's columns are optional"),
        }
    }

    /// `3 in r1c1 and r1c2; 5 in r4c4`, or the same by cell if that is shorter.
    pub fn eliminations(&self, out: &RowSet) -> String {
        let by_digit = self.grouped(out, |Placement { cell, digit }| (digit, cell));
        let by_cell = self.grouped(out, |Placement { cell, digit }| (cell, digit));
        let mut parts = if by_cell.len() < by_digit.len() { by_cell } else { by_digit };
        let combinations = out.iter().filter(|&row| self.matrix().placement(row).is_none());
        parts.extend(combinations.map(|row| self.row(row)));
        parts.join("; ")
    }

    /// The candidates of `out`, in parts such as `3 and 5 in r1c1 and r1c2`. `split` gives each a
    /// key and a value, and keys that have the same values are named together.
    fn grouped<K: Ord, V: Ord>(&self, out: &RowSet, split: fn(Placement) -> (K, V)) -> Vec<String> {
        let mut by_key = BTreeMap::<K, Vec<(V, Row)>>::new();
        for row in out.iter() {
            if let Some(placement) = self.matrix().placement(row) {
                let (key, value) = split(placement);
                by_key.entry(key).or_default().push((value, row));
            }
        }
        let mut by_values = BTreeMap::<Vec<V>, Vec<Row>>::new();
        for members in by_key.into_values() {
            let (values, rows): (Vec<V>, Vec<Row>) = members.into_iter().unzip();
            by_values.entry(values).or_default().extend(rows);
        }
        let part = |rows: Vec<Row>| {
            let digits = and_list(self.digits(rows.iter().copied()));
            format!("{digits} in {}", and_list(self.cells(rows)))
        };
        by_values.into_values().map(part).collect()
    }

    /// `1+2+6` for each of these rows that is a cage's.
    fn combinations(&self, rows: impl Iterator<Item = Row>) -> Vec<String> {
        let name = |row| match self.matrix().choice(row) {
            Choice::Combination { digits, .. } => Some(self.phrases.combination(digits)),
            Choice::Place(_) => None,
        };
        rows.filter_map(name).collect()
    }

    /// What is left in the column for a digit in a cage: cells with it, and combinations without.
    fn ways_in_cage(&self, column: Column, digit: Digit) -> String {
        let digit = self.phrases.digit(digit);
        let cells = self.cells(self.position.rows(column));
        let combinations = self.combinations(self.position.rows(column));
        let mut ways = Vec::new();
        if !cells.is_empty() {
            ways.push(format!("{digit} is in {}", or_list(cells)));
        }
        if !combinations.is_empty() {
            ways.push(format!("the digits are {}, without {digit}", or_list(combinations)));
        }
        ways.join(", or ")
    }
}
