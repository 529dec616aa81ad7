//! What the readers build: a matrix, with the text that it came from.

use std::borrow::Cow;

use super::bit::number;
use super::cost::{Decimal, Scale};
use super::labels::Labels;
use super::lines::at;
use crate::diagnostic::Diagnostic;
use crate::matrix::{Matrix, Row};

/// A warning takes more memory than its row, and nobody reads so many.
const MOST_WARNINGS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Knuth,
    Table,
}

/// A matrix that was read from text, with each row as it was written.
///
/// ```
/// let document = dlx_core::Document::parse("a b c\nc\nb c\na b\n")?;
/// let solution = document.matrix().solutions().next().unwrap();
/// let rows: Vec<_> = solution.iter().map(|&row| document.row_text(row)).collect();
/// assert_eq!(rows, ["c", "a b"]);
/// # Ok::<(), dlx_core::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document<'t> {
    pub(super) text: &'t str,
    pub(super) format: Format,
    pub(super) matrix: Matrix,
    pub(super) rows: Vec<&'t str>,
    /// One for each row, or none at all.
    pub(super) row_names: Vec<Cow<'t, str>>,
    pub(super) labels: Labels,
    pub(super) scale: Scale<'t>,
    pub(super) warnings: Vec<Diagnostic>,
}

impl<'t> Document<'t> {
    /// The matrix.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The matrix, to keep or to change.
    pub fn into_matrix(self) -> Matrix {
        self.matrix
    }

    /// The text that `row` was read from, without the space around it or a comment after it.
    ///
    /// # Panics
    /// If the matrix has no such row.
    pub fn row_text(&self, row: usize) -> &'t str {
        self.rows[row]
    }

    /// What a table's column of names calls `row`, unless that is blank. Rows may share a name.
    ///
    /// Of several such columns, one of words is preferred to one of numbers. A line break in a name, as in a
    /// heading, is read as a space.
    pub fn row_name(&self, row: usize) -> Option<&str> {
        self.row_names.get(row).map(Cow::as_ref).filter(|name| !name.is_empty())
    }

    /// The name or heading of `column` as it was written, or else its number, from 0.
    ///
    /// No two columns have one label. A heading that is taken gets the column's number added.
    ///
    /// ```
    /// let document = dlx_core::Document::parse("who,Mon 9:00,,Mon 9:00\nAnn,1,1,1\n")?;
    /// assert_eq!(document.row_name(0), Some("Ann"));
    /// assert_eq!(document.column_label(0), "Mon 9:00");
    /// assert_eq!(document.column_label(1), "1");
    /// assert_eq!(document.column_label(2), "Mon 9:00 (column 2)");
    /// assert_eq!(document.column_labelled("Mon 9:00"), Some(0));
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    ///
    /// # Panics
    /// If the matrix has no such column.
    pub fn column_label(&self, column: usize) -> Cow<'_, str> {
        assert!(column < self.matrix.columns(), "there is no column {column}");
        match self.labels.label(column).or_else(|| self.matrix.column_name(column)) {
            Some(label) => Cow::Borrowed(label),
            None => Cow::Owned(column.to_string()),
        }
    }

    /// The column that has this [label](Self::column_label).
    pub fn column_labelled(&self, label: &str) -> Option<usize> {
        let named = self.labels.column(label).or_else(|| self.matrix.column_named(label));
        let column = named.or_else(|| number(label))?;
        (column < self.matrix.columns() && self.column_label(column) == label).then_some(column)
    }

    /// The matrix's costs are the written ones times ten to this power, which is the least that
    /// makes them all whole. It is at most 38, so that ten to it fits in a `u128`.
    ///
    /// ```
    /// let document = dlx_core::Document::parse("a b\na |12.50\nb |.25\n")?;
    /// assert_eq!(document.cost_decimals(), 2);
    /// assert_eq!(document.matrix().cost(&[0, 1]), Some(1275));
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn cost_decimals(&self) -> u32 {
        self.scale.places()
    }

    /// What is allowed but probably not meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Whether the rows are written as 0s and 1s, and not as the names of their columns.
    pub fn is_table(&self) -> bool {
        self.format == Format::Table
    }

    pub(super) fn empty(text: &'t str, format: Format) -> Self {
        Self {
            text,
            format,
            matrix: Matrix::new(),
            rows: Vec::new(),
            row_names: Vec::new(),
            labels: Labels::default(),
            scale: Scale::new(text),
            warnings: Vec::new(),
        }
    }

    /// A message about `part`, which is a slice of the text.
    pub(super) fn at(&self, part: &str, message: impl ToString) -> Diagnostic {
        at(self.text, part, message)
    }

    /// Gives a table all its columns, since the last may have no 1. `line` is what shows them.
    pub(super) fn set_width(&mut self, line: &str, columns: usize) -> Result<(), Diagnostic> {
        let Some(last) = columns.checked_sub(1) else {
            return Err(self.at(line, "there are no columns of 0s and 1s"));
        };
        self.matrix.set_bounds(last, 1..=1).map_err(|error| self.at(line, error))
    }

    /// Adds a table's row, which is written as `text` and has 1s in `columns`.
    pub(super) fn push_ones(&mut self, text: &'t str, columns: &[usize]) -> Result<(), Diagnostic> {
        self.matrix.add_row(columns.iter().copied()).map_err(|error| self.at(text, error))?;
        self.rows.push(text);
        if columns.is_empty() {
            self.warn_of_last_row("has no 1");
        }
        Ok(())
    }

    /// Gives `row` the `cost` that is `written` in this part of the text.
    pub(super) fn put_cost(
        &mut self,
        row: Row,
        cost: Decimal,
        written: &'t str,
    ) -> Result<(), Diagnostic> {
        self.scale.put(&mut self.matrix, row, cost, written)
    }

    /// Says that the last row is never chosen, because it has the `fault`.
    pub(super) fn warn_of_last_row(&mut self, fault: &str) {
        if self.warnings.len() < MOST_WARNINGS {
            let row = self.rows.len() - 1;
            let message = format!("row {row} {fault}, so it is never chosen");
            self.warnings.push(self.at(self.row_text(row), message));
        }
    }

    /// Doubts about what the text means come before remarks on single rows.
    pub(super) fn warn_first(&mut self, warning: Diagnostic) {
        self.warnings.insert(0, warning);
    }
}
