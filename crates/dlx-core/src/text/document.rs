//! Matrices as text: Knuth's DLX format, and tables of 0s and 1s.

mod knuth;
mod table;
mod write;

use std::ops::Range;

use crate::{Diagnostic, Matrix};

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
    text: &'t str,
    matrix: Matrix,
    rows: Vec<&'t str>,
    warnings: Vec<Diagnostic>,
}

impl<'t> Document<'t> {
    /// Reads Knuth's format or a 0/1 table. A text that is valid both ways is Knuth's format.
    pub fn parse(text: &'t str) -> Result<Self, Diagnostic> {
        Self::parse_knuth(text).or_else(|error| {
            if table::looks_like_one(text) { Self::parse_table(text) } else { Err(error) }
        })
    }

    /// The matrix.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// The matrix, to keep or to change.
    pub fn into_matrix(self) -> Matrix {
        self.matrix
    }

    /// The line that `row` was read from, without the space around it.
    ///
    /// # Panics
    /// If the matrix has no such row.
    pub fn row_text(&self, row: usize) -> &'t str {
        self.rows[row]
    }

    /// What is allowed but probably not meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    fn empty(text: &'t str) -> Self {
        Self { text, matrix: Matrix::new(), rows: Vec::new(), warnings: Vec::new() }
    }

    /// A message about `part`, which is a slice of the text.
    fn at(&self, part: &str, message: impl ToString) -> Diagnostic {
        Diagnostic::new(span(self.text, part), message.to_string())
    }
}

fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The lines that are not blank, untrimmed.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    text.split(['\n', '\r']).filter(|line| !line.trim_start().is_empty())
}
