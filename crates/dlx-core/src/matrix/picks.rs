//! Rows that every solution must hold, and rows that none may.

use super::ids::{Colour, Row};
use super::problem::{ColumnKind, Entry, Matrix, Status};
use crate::error::Error;

impl Matrix {
    /// Keeps `row` out of every solution. It keeps its number.
    pub fn remove_row(&mut self, row: usize) -> Result<(), Error> {
        let row = self.find_row(row)?;
        if self.rows[row].status == Status::Picked {
            return Err(Error::Picked(row.index()));
        }
        self.rows[row].status = Status::Removed;
        Ok(())
    }

    /// Puts `row` in every solution, unless it clashes with a row picked earlier.
    ///
    /// If later changes make two picks clash, the matrix has no solution.
    ///
    /// ```
    /// let mut matrix = dlx_core::Matrix::new();
    /// let a = matrix.add_row([0])?;
    /// let b = matrix.add_row([1])?;
    /// let both = matrix.add_row([0, 1])?;
    /// matrix.pick_row(a)?;
    /// assert!(matrix.pick_row(both).is_err());
    /// assert_eq!(matrix.solutions().collect::<Vec<_>>(), [[a, b]]);
    /// matrix.clear_picks();
    /// assert_eq!(matrix.solutions().count(), 2);
    /// # Ok::<(), dlx_core::Error>(())
    /// ```
    pub fn pick_row(&mut self, row: usize) -> Result<(), Error> {
        let row = self.find_row(row)?;
        match self.rows[row].status {
            Status::Picked => return Ok(()),
            Status::Removed => return Err(Error::Removed(row.index())),
            Status::Free => {}
        }
        for &entry in &self.rows[row].entries {
            if let Some(earlier) = self.pick_in_the_way(entry) {
                return Err(Error::Clash {
                    row: row.index(),
                    earlier: earlier.index(),
                    column: entry.column.index(),
                });
            }
        }
        for entry in &self.rows[row].entries {
            self.picks.entry(entry.column).or_default().push(row);
        }
        self.rows[row].status = Status::Picked;
        self.picked.insert(row);
        Ok(())
    }

    /// Undoes [`pick_row`](Self::pick_row) or [`remove_row`](Self::remove_row).
    pub fn release_row(&mut self, row: usize) -> Result<(), Error> {
        let row = self.find_row(row)?;
        if self.picked.remove(&row) {
            for entry in &self.rows[row].entries {
                let picks = self.picks.entry(entry.column).or_default();
                picks.retain(|&pick| pick != row);
            }
        }
        self.rows[row].status = Status::Free;
        Ok(())
    }

    /// Releases every picked row. Removed rows stay removed.
    pub fn clear_picks(&mut self) {
        self.picks.clear();
        for row in std::mem::take(&mut self.picked) {
            self.rows[row].status = Status::Free;
        }
    }

    /// The first pick in the column of `entry`, if the picks there leave no room for it.
    fn pick_in_the_way(&self, entry: Entry) -> Option<Row> {
        let picks = self.picks.get(&entry.column)?;
        let first = *picks.first()?;
        let fits = match self.columns[entry.column] {
            ColumnKind::Required { max, .. } => picks.len() < max as usize,
            ColumnKind::Optional => {
                let is_coloured = entry.colour != Colour::NONE;
                is_coloured && self.entries(first).binary_search(&entry).is_ok()
            }
        };
        if fits { None } else { Some(first) }
    }
}
