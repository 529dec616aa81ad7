//! Makes a problem of the numbers that the package has given to Python's items.

use std::borrow::Cow;

use dlx_core::{Document, Matrix};
use pyo3::prelude::*;

use crate::errors::refused;

/// An *entry* is an item as an option has it, with or without a colour.
#[derive(FromPyObject)]
pub struct Numbered {
    /// What messages call each column.
    labels: Vec<String>,
    /// The columns that may stay uncovered.
    optional: Vec<usize>,
    /// The column and the colour that each entry stands for.
    meanings: Vec<(usize, Option<String>)>,
    /// The entries of one row after another.
    entries: Vec<usize>,
    /// Where in those each row ends.
    ends: Vec<usize>,
    /// A column, with the least and the most times that it is covered.
    bounds: Vec<(usize, u32, Option<u32>)>,
    /// A line for each row, or none.
    costs: String,
}

impl Numbered {
    pub fn to_document(&self) -> PyResult<Document<'static>> {
        let mut matrix = self.columns()?;
        let mut start = 0;
        for &end in &self.ends {
            self.add_row(&mut matrix, &self.entries[start..end])?;
            start = end;
        }
        let headings = Vec::from_iter(self.labels.iter().map(Cow::from));
        let mut document = Document::of_matrix(matrix, &headings);
        let set = document.set_costs(&self.costs);
        set.map_err(|(row, error)| refused(format!("option {row}: {error}")))?;
        Ok(document)
    }

    /// A matrix with every column, and no row yet.
    fn columns(&self) -> PyResult<Matrix> {
        let mut matrix = Matrix::new();
        if let Some(last) = self.labels.len().checked_sub(1) {
            matrix.set_bounds(last, 1..=1).map_err(refused)?;
        }
        for &column in &self.optional {
            matrix.mark_optional(column).map_err(refused)?;
        }
        for &(column, least, most) in &self.bounds {
            let set = matrix.set_bounds(column, least..=most.unwrap_or(u32::MAX));
            set.map_err(|error| refused(format!("`{}`: {error}", self.labels[column])))?;
        }
        Ok(matrix)
    }

    fn add_row(&self, matrix: &mut Matrix, entries: &[usize]) -> PyResult<()> {
        let meanings = entries.iter().map(|&entry| &self.meanings[entry]);
        let mut columns = Vec::from_iter(meanings.clone().map(|&(column, _)| column));
        columns.sort_unstable();
        if let Some(pair) = columns.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(self.repeated(matrix.rows(), pair[0]));
        }
        let plain = meanings.clone().filter(|(_, colour)| colour.is_none());
        let row = matrix.add_row(plain.map(|&(column, _)| column)).map_err(refused)?;
        for (column, colour) in meanings {
            if let Some(colour) = colour {
                matrix.set_named_colour(row, *column, colour).map_err(refused)?;
            }
        }
        Ok(())
    }

    /// Lists of 0s and 1s would otherwise be misread as options of the two items 0 and 1.
    fn repeated(&self, row: usize, column: usize) -> PyErr {
        let is_bit = |label: &String| ["0", "1", "0.0", "1.0", "False", "True"].contains(&&**label);
        let advice = if self.labels.iter().all(is_bit) {
            "; if this is a table of 0s and 1s, give `numpy.array(table, int)`"
        } else {
            ""
        };
        refused(format!("option {row} has the item `{}` twice{advice}", self.labels[column]))
    }
}
