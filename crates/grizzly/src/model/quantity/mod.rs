//! Real values: what `$1.50`, `40 minutes`, `9:30am`, `June 2` and `third` stand for.
//!
//! An [`Amount`] is a [`numeral`] with a [`unit`], and a [`moment`] is a place on the clock or the
//! calendar, in some [`turn`] of it. A [`row`] of either, with one [`label`], has a [`Measure`];
//! any other may still make a [`suggestion`]. All arithmetic is exact: what a clue has [`stated`]
//! is a [`fraction`] of a row's unit.

mod amount;
mod fraction;
mod label;
mod measure;
mod moment;
mod numeral;
mod row;
mod spelling;
mod stated;
mod suggestion;
#[cfg(test)]
mod tests;
mod turn;
mod unit;

pub(crate) use amount::Amount;
pub(crate) use fraction::{Fraction, greatest_common_divisor};
pub(crate) use measure::{Measure, Notation};
pub(crate) use numeral::{number_in_words, read_ordinal};
pub(crate) use stated::Quantity;
pub(crate) use suggestion::Suggestion;
pub(crate) use unit::Dimension;
