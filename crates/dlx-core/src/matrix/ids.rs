//! The numbers of rows, columns and colours. Callers give and get plain `usize`s.

use crate::id::define_id;

define_id! {
    /// A row, by the matrix's own number for it.
    pub(crate) struct Row;
}

define_id! {
    /// A column, by the matrix's own number for it.
    pub(crate) struct Column;
}

define_id! {
    /// One colour of one column. These are numbered without gaps, so that they can index a table.
    pub(crate) struct Colour;
}

impl Colour {
    /// Of an entry that has no colour.
    pub const NONE: Self = Self(0);
}

/// Appends the numbers of `rows` in ascending order, which is how callers get a solution.
pub(crate) fn append_sorted(numbers: &mut Vec<usize>, rows: &[Row]) {
    let start = numbers.len();
    numbers.extend(rows.iter().map(|row| row.index()));
    numbers[start..].sort_unstable();
}

/// The numbers of `rows` in ascending order.
pub(crate) fn sorted_numbers(rows: &[Row]) -> Vec<usize> {
    let mut numbers = Vec::new();
    append_sorted(&mut numbers, rows);
    numbers
}
