//! What a symbol stands for in a comparison, where it is written without a row round it.
//!
//! As a rule it is the first row's value in its column. But in `fee(Ann) = fee(Ben) + $2` nobody
//! means the place of whoever paid $2, so the rows that the comparison names have a say.

use super::fault::Fault;
use super::field::Field;
use super::symbols::SymbolTable;
use crate::model::quoting::is_syntax;
use crate::model::{Affixes, CategoryId, Symbol, first_number, is_amount};

/// The rows that one comparison names, as `age(Ann)` does.
pub(super) type NamedRows = [CategoryId];

/// Why a symbol has the value that it has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    /// It is written as `row(symbol)`.
    Explicit,
    /// It is of a later row that is named, and stands for itself.
    Entry,
    /// It is of another later row, but in the unit of this named one, and stands for its number.
    Amount(CategoryId),
    /// It stands for the first row's value in its column.
    Place,
}

impl Sense {
    /// That of a bare `symbol`, which is written as `field`.
    pub fn of(table: &SymbolTable, field: &Field<'_>, symbol: Symbol, rows: &NamedRows) -> Self {
        let own_row = table.shape().category_of(symbol);
        if own_row == CategoryId::FIRST {
            return Self::Place;
        }
        if rows.contains(&own_row) {
            return Self::Entry;
        }
        if !table.is_amount(symbol) || Quotes::of(field) == Quotes::Chosen {
            return Self::Place;
        }
        let alike = rows.iter().copied().find(|&row| table.is_in_unit_of(symbol, row));
        alike.map_or(Self::Place, Self::Amount)
    }
}

/// What the quotes round a symbol show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quotes {
    Absent,
    /// As in `"$1,000"`, which could not be written without them.
    Needed,
    /// As in `"25"`, where they say that a symbol is meant, and no amount.
    Chosen,
}

impl Quotes {
    pub fn of(field: &Field<'_>) -> Self {
        if !field.is_quoted {
            Self::Absent
        } else if is_syntax(&field.word) || field.word.contains(char::is_whitespace) {
            Self::Needed
        } else {
            Self::Chosen
        }
    }
}

/// The fault of a bare `field` that is in no row, but in the unit of one. The nearest symbol would
/// be another amount, and so no help.
pub(super) fn unlisted_amount<'t>(
    table: &SymbolTable,
    field: &Field<'t>,
    rows: &NamedRows,
) -> Option<Fault<'t>> {
    let word = &*field.word;
    if field.row.is_some() || !is_amount(word) || table.holds(word) {
        return None;
    }
    let unit = Affixes::of(word)?;
    let mut likeliest_first = rows.iter().copied().chain(table.shape().categories());
    let row = table.describe_row(likeliest_first.find(|&row| table.unit(row) == Some(unit))?);
    let help = format!("it is in no row; beside values of {row}, write `{}`", first_number(word)?);
    Some(Fault::new(field.source, format!("unknown symbol `{}`", field.source), help))
}
