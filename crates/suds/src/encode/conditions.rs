//! The rows and columns for conditions, which follow those of the [`Encoding`].
//!
//! - A restriction is a column that only the digits which it allows cover.
//! - A relation has an optional column for each digit of its first cell. That digit covers it, and
//!   so does each digit of the second cell that cannot go with it.
//! - An automaton has a column for each of its cells, and a helper row for each digit of each move
//!   that reads the cell. Colours tie the row to the digit that is placed, and to the states before
//!   and after it. A digit leads to only one state, so the placed digits decide every helper row.
//! - A sum is the automaton of its partial sums.

use dlx_core::{Error, Matrix};

use super::encoding::{ColumnId, Encoding, RowId};
use crate::constraint::{Automaton, Condition, Relation, Restriction};
use crate::model::{Cell, Digit, Digits, PerCell, Placement};

/// What the rows and columns after those of the encoding mean.
#[derive(Clone)]
pub(super) struct Appendix {
    first_row: usize,
    first_column: usize,
    /// The digit that each row reads.
    digits: Vec<Digit>,
    columns: Vec<Purpose>,
}

/// What a column is for. A condition is given by its index among the constraints' conditions.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// The cell has a digit that the condition allows. Only these columns are required.
    Allows { condition: usize, cell: Cell },
    /// The relation's first cell has the digit, or its second has one that cannot go with that.
    Excludes { condition: usize, digit: Digit },
    /// Its colour is the automaton's state after the cell.
    State { condition: usize, cell: Cell },
    /// Its colour is the cell's digit.
    Digit(Cell),
}

impl Appendix {
    /// Adds the conditions to the matrix of `encoding`.
    pub fn append(encoding: Encoding<'_>, matrix: &mut Matrix) -> Result<Self, Error> {
        let geometry = encoding.constraints.geometry;
        let appendix = Self {
            first_row: encoding.row_count(),
            first_column: encoding.column_count(),
            digits: Vec::new(),
            columns: Vec::new(),
        };
        let digit_columns = PerCell::filled(None, geometry.cell_count());
        let mut writer = Writer { encoding, matrix, appendix, digit_columns };
        for (index, condition) in encoding.constraints.conditions.iter().enumerate() {
            match condition {
                Condition::Restriction(restriction) => writer.restriction(index, restriction)?,
                Condition::Relation(relation) => writer.relation(index, relation)?,
                Condition::Sum(sum) => writer.automaton(index, &sum.to_automaton(geometry))?,
                Condition::Automaton(automaton) => writer.automaton(index, automaton)?,
            }
        }
        Ok(writer.appendix)
    }

    /// `None` for a column of the encoding.
    pub fn purpose(&self, column: ColumnId) -> Option<Purpose> {
        Some(self.columns[column.index().checked_sub(self.first_column)?])
    }

    /// `None` for a row of the encoding.
    pub fn digit_read(&self, row: RowId) -> Option<Digit> {
        Some(self.digits[row.index().checked_sub(self.first_row)?])
    }
}

struct Writer<'w> {
    encoding: Encoding<'w>,
    matrix: &'w mut Matrix,
    appendix: Appendix,
    /// The column that is coloured by a cell's digit, once an automaton has needed it.
    digit_columns: PerCell<Option<usize>>,
}

impl Writer<'_> {
    fn restriction(&mut self, condition: usize, restriction: &Restriction) -> Result<(), Error> {
        let &Restriction { cell, digits } = restriction;
        let column = self.add_column(Purpose::Allows { condition, cell })?;
        self.cover_by(column, cell, digits)
    }

    fn relation(&mut self, condition: usize, relation: &Relation) -> Result<(), Error> {
        let [first, second] = relation.cells;
        let every = self.encoding.constraints.geometry.digits();
        for digit in every.iter().filter(|&digit| relation.partners(digit) != every) {
            let column = self.add_column(Purpose::Excludes { condition, digit })?;
            self.cover_by(column, first, Digits::only(digit))?;
            self.cover_by(column, second, every - relation.partners(digit))?;
        }
        Ok(())
    }

    fn automaton(&mut self, condition: usize, automaton: &Automaton) -> Result<(), Error> {
        let mut before = None;
        for (&cell, moves) in automaton.cells.iter().zip(&automaton.moves) {
            let digit_column = self.digit_column(cell)?;
            let required = self.add_column(Purpose::Allows { condition, cell })?;
            let after = self.add_column(Purpose::State { condition, cell })?;
            for step in moves {
                for digit in step.digits.iter() {
                    let row = self.matrix.add_row([required])?;
                    self.appendix.digits.push(digit);
                    self.matrix.set_coloured(row, digit_column, digit.into())?;
                    self.matrix.set_coloured(row, after, step.to as u32)?;
                    if let Some(before) = before {
                        self.matrix.set_coloured(row, before, step.from as u32)?;
                    }
                }
            }
            before = Some(after);
        }
        Ok(())
    }

    fn digit_column(&mut self, cell: Cell) -> Result<usize, Error> {
        if let Some(column) = self.digit_columns[cell] {
            return Ok(column);
        }
        let column = self.add_column(Purpose::Digit(cell))?;
        for digit in self.encoding.constraints.geometry.digits().iter() {
            let row = self.encoding.row(Placement { cell, digit });
            self.matrix.set_coloured(row.index(), column, digit.into())?;
        }
        self.digit_columns[cell] = Some(column);
        Ok(column)
    }

    fn add_column(&mut self, purpose: Purpose) -> Result<usize, Error> {
        let column = self.appendix.first_column + self.appendix.columns.len();
        self.appendix.columns.push(purpose);
        match purpose {
            // This makes the column, though no row may come to cover it.
            Purpose::Allows { .. } => self.matrix.set_bounds(column, 1..=1)?,
            _ => self.matrix.mark_optional(column)?,
        }
        Ok(column)
    }

    /// Has the rows that put one of `digits` in `cell` cover `column`.
    fn cover_by(&mut self, column: usize, cell: Cell, digits: Digits) -> Result<(), Error> {
        for digit in digits.iter() {
            self.matrix.set(self.encoding.row(Placement { cell, digit }).index(), column)?;
        }
        Ok(())
    }
}
