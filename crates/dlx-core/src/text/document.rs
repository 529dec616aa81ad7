//! What the readers build: a matrix, with the text that it came from.

use crate::diagnostic::Diagnostic;
use crate::matrix::Matrix;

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
    pub(super) matrix: Matrix,
    pub(super) rows: Vec<&'t str>,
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

    pub(super) fn empty(text: &'t str) -> Self {
        Self { text, matrix: Matrix::new(), rows: Vec::new(), warnings: Vec::new() }
    }

    /// A message about `part`, which is a slice of the text.
    pub(super) fn at(&self, part: &str, message: impl ToString) -> Diagnostic {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Diagnostic::new(start..start + part.len(), message.to_string())
    }
}
