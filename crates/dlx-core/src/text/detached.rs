//! A document with no text behind it, for a front end that keeps a problem and changes it.

use std::borrow::Cow;

use super::cost::{self, DecimalMark, Scale};
use super::document::{Document, Format};
use super::labels::Labels;
use crate::diagnostic::Diagnostic;
use crate::matrix::{Matrix, Row};

#[doc(hidden)]
impl Document<'_> {
    /// A matrix that a program has built. There is a heading for each column, or none at all.
    pub fn of_matrix(matrix: Matrix, headings: &[Cow<'_, str>]) -> Document<'static> {
        Document {
            rows: vec![""; matrix.rows()],
            matrix,
            labels: Labels::of_headings(headings),
            ..Document::empty("", Format::Knuth)
        }
    }

    /// The same problem with the same names, but with no warnings and no text for any row.
    pub fn detached(self) -> Document<'static> {
        let row_names = self.row_names.into_iter().map(|name| Cow::Owned(name.into_owned()));
        Document {
            rows: vec![""; self.matrix.rows()],
            matrix: self.matrix,
            row_names: row_names.collect(),
            labels: self.labels,
            scale: self.scale.detached(),
            ..Document::empty("", self.format)
        }
    }

    /// The matrix, to pick or remove rows. It is not to grow.
    pub fn matrix_mut(&mut self) -> &mut Matrix {
        &mut self.matrix
    }

    /// Gives each row the cost on its line of `costs`, such as `12.50`. The rows have none so far.
    /// An error comes with its row.
    pub fn set_costs(&mut self, costs: &str) -> Result<(), (usize, Diagnostic)> {
        let mut scale = Scale::new(costs);
        for (row, written) in (0..self.matrix.rows()).zip(costs.lines()) {
            cost::read(written, DecimalMark::Point)
                .map_err(|fault| fault.at(costs, written, "12.50"))
                .and_then(|cost| scale.put(&mut self.matrix, Row::from(row), cost, written))
                .map_err(|error| (row, error))?;
        }
        self.scale = scale.detached();
        Ok(())
    }
}
