//! The rows that are still possible at some point of the reasoning.

use super::bit_set::Member;
use super::submatrix::{Column, Row, RowSet, Submatrix};
use crate::model::{Digits, PerCell, Placement};

/// The size of a column that a placed row covers.
const COVERED: u16 = u16::MAX;

#[derive(Clone)]
pub(super) struct Position<'m> {
    pub matrix: &'m Submatrix<'m>,
    /// Neither placed nor ruled out.
    pub live: RowSet,
    /// The number of live rows in each column.
    sizes: Vec<u16>,
}

impl<'m> Position<'m> {
    pub fn new(matrix: &'m Submatrix<'m>) -> Self {
        let live = matrix.row_set((0..matrix.row_count()).map(Row::from_index));
        let sizes = matrix.columns().map(|column| matrix.rows_of(column).len() as u16).collect();
        Self { matrix, live, sizes }
    }

    /// The columns that are not covered.
    pub fn open_columns(&self) -> impl Iterator<Item = Column> + Clone {
        self.columns_where(|size| size != COVERED)
    }

    /// The columns that have this many live rows.
    pub fn columns_of_size(&self, wanted: u16) -> impl Iterator<Item = Column> + Clone {
        self.columns_where(move |size| size == wanted)
    }

    /// The number of live rows. It is huge for a covered column.
    pub fn size(&self, column: Column) -> usize {
        self.sizes[column.index()].into()
    }

    /// Whether no placed row covers a column of this one, which may still be ruled out.
    pub fn is_open(&self, row: Row) -> bool {
        self.matrix.columns_of(row).all(|column| self.sizes[column.index()] != COVERED)
    }

    /// The live rows of a column.
    pub fn rows(&self, column: Column) -> impl Iterator<Item = Row> + Clone {
        self.matrix.rows_of(column).intersection(&self.live)
    }

    /// The live rows of any of `columns`.
    pub fn rows_of_all(&self, columns: impl IntoIterator<Item = Column>) -> RowSet {
        self.matrix.row_set(columns.into_iter().flat_map(|column| self.rows(column)))
    }

    /// The live rows that put any of `digits` in the house with this index, which must lack them.
    pub fn rows_in_house(&self, house: usize, digits: Digits) -> RowSet {
        self.rows_of_all(digits.iter().map(|digit| self.matrix.house_column(house, digit)))
    }

    /// The live rows that conflict with all of `rows`, and so are out if one of those is in.
    pub fn seen_by(&self, rows: impl IntoIterator<Item = Row>) -> RowSet {
        let mut seen = self.live.clone();
        for row in rows {
            seen &= self.matrix.conflicts(row);
        }
        seen
    }

    /// For each cell, the digits of its live rows.
    pub fn candidates(&self) -> PerCell<Digits> {
        let mut candidates = PerCell::filled(Digits::NONE, self.matrix.geometry().cell_count());
        for row in self.live.iter() {
            if let Some(Placement { cell, digit }) = self.matrix.placement(row) {
                candidates[cell].insert(digit);
            }
        }
        candidates
    }

    /// Rules out a live row.
    pub fn remove(&mut self, row: Row) {
        self.remove_watching(row, &mut |_| {});
    }

    /// Places a live row.
    pub fn place(&mut self, row: Row) {
        self.place_watching(row, &mut |_| {});
    }

    /// Rules out a live row, and tells `on_scarce` of each column that is left with one row or
    /// none.
    pub fn remove_watching(&mut self, row: Row, on_scarce: &mut impl FnMut(Column)) {
        self.live.remove(row);
        for column in self.matrix.columns_of(row) {
            let size = &mut self.sizes[column.index()];
            if *size != COVERED {
                *size -= 1;
                if *size <= 1 {
                    on_scarce(column);
                }
            }
        }
    }

    /// Places a live row, and returns those that it rules out. It tells `on_scarce` as
    /// [`remove_watching`](Self::remove_watching) does.
    pub fn place_watching(&mut self, row: Row, on_scarce: &mut impl FnMut(Column)) -> RowSet {
        for column in self.matrix.columns_of(row) {
            self.sizes[column.index()] = COVERED;
        }
        self.live.remove(row);
        let out = &self.live & self.matrix.conflicts(row);
        for other in out.iter() {
            self.remove_watching(other, on_scarce);
        }
        out
    }

    fn columns_where(
        &self,
        size_fits: impl Fn(u16) -> bool + Clone,
    ) -> impl Iterator<Item = Column> + Clone {
        let fitting = self.sizes.iter().enumerate().filter(move |&(_, &size)| size_fits(size));
        fitting.map(|(index, _)| Column::from_index(index))
    }
}
