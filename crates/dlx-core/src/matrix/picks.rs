//! Rows that every solution must hold, and rows that none may.

use super::{Column, Entry, Matrix, PLAIN, Status};
use crate::Error;

impl Matrix {
    /// Keeps `row` out of every solution. It keeps its number.
    pub fn remove_row(&mut self, row: usize) -> Result<(), Error> {
        if self.status(row)? == Status::Picked {
            return Err(Error::Picked(row));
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
    /// let [a, b, both] = [&[0][..], &[1], &[0, 1]].map(|row| matrix.add_row(row.to_vec()).unwrap());
    /// matrix.pick_row(a)?;
    /// assert!(matrix.pick_row(both).is_err());
    /// assert_eq!(matrix.solutions().collect::<Vec<_>>(), [[a, b]]);
    /// matrix.clear_picks();
    /// assert_eq!(matrix.solutions().count(), 2);
    /// # Ok::<(), dlx_core::Error>(())
    /// ```
    pub fn pick_row(&mut self, row: usize) -> Result<(), Error> {
        match self.status(row)? {
            Status::Picked => return Ok(()),
            Status::Removed => return Err(Error::Removed(row)),
            Status::Free => {}
        }
        for &entry in &self.rows[row].entries {
            if let Some(earlier) = self.pick_in_the_way(entry) {
                let (earlier, column) = (earlier as usize, entry.column as usize);
                return Err(Error::Clash { row, earlier, column });
            }
        }
        for entry in &self.rows[row].entries {
            self.pickers.entry(entry.column).or_default().push(row as u32);
        }
        self.rows[row].status = Status::Picked;
        Ok(())
    }

    /// Undoes [`pick_row`](Self::pick_row) or [`remove_row`](Self::remove_row).
    pub fn release_row(&mut self, row: usize) -> Result<(), Error> {
        if self.status(row)? == Status::Picked {
            for entry in &self.rows[row].entries {
                let pickers = self.pickers.entry(entry.column).or_default();
                pickers.retain(|&picker| picker as usize != row);
            }
        }
        self.rows[row].status = Status::Free;
        Ok(())
    }

    /// Releases every picked row. Removed rows stay removed.
    pub fn clear_picks(&mut self) {
        self.pickers.clear();
        for row in self.rows.iter_mut().filter(|row| row.status == Status::Picked) {
            row.status = Status::Free;
        }
    }

    fn status(&self, row: usize) -> Result<Status, Error> {
        Ok(self.rows.get(row).ok_or(Error::NoSuchRow(row))?.status)
    }

    fn pick_in_the_way(&self, entry: Entry) -> Option<u32> {
        let pickers = self.pickers.get(&entry.column)?;
        let first = *pickers.first()?;
        let fits = match self.columns[entry.column as usize] {
            Column::Required { max, .. } => pickers.len() < max as usize,
            Column::Optional => {
                entry.tint != PLAIN && self.entries(first).binary_search(&entry).is_ok()
            }
        };
        (!fits).then_some(first)
    }
}
