//! The rows that are still possible at some point of the reasoning.

use super::bit_set::BitSet;
use super::submatrix::{Column, Row, Submatrix};
use crate::rules::{Digits, bit};

/// The size of a column that a placed row covers.
const COVERED: u16 = u16::MAX;

#[derive(Clone)]
pub(super) struct Position<'n> {
    pub matrix: &'n Submatrix<'n>,
    /// Neither placed nor ruled out.
    pub live: BitSet,
    sizes: Vec<u16>,
}

impl<'n> Position<'n> {
    pub fn new(matrix: &'n Submatrix<'n>) -> Self {
        let sizes = matrix.columns.iter().map(|column| column.rows.len() as u16).collect();
        Self { matrix, live: matrix.set(0..matrix.rows.len()), sizes }
    }

    /// The columns that are not covered, with their numbers of live rows.
    pub fn open(&self) -> impl Iterator<Item = (Column, usize)> + Clone {
        self.sizes
            .iter()
            .enumerate()
            .filter(|(_, size)| **size != COVERED)
            .map(|(column, &size)| (column, size.into()))
    }

    pub fn with_size(&self, size: u16) -> impl Iterator<Item = Column> + Clone {
        self.sizes
            .iter()
            .enumerate()
            .filter(move |(_, other)| **other == size)
            .map(|(column, _)| column)
    }

    /// Huge for a covered column.
    pub fn size(&self, column: Column) -> usize {
        self.sizes[column].into()
    }

    pub fn rows(&self, column: Column) -> impl Iterator<Item = Row> + Clone {
        self.matrix.columns[column].rows.intersection(&self.live)
    }

    /// The live rows that conflict with all of `rows`, and so are out if one of those is in.
    pub fn seen_by(&self, rows: impl IntoIterator<Item = Row>) -> BitSet {
        let mut seen = self.live.clone();
        rows.into_iter().for_each(|row| seen &= &self.matrix.conflicts[row]);
        seen
    }

    /// For each cell, the digits of its live rows.
    pub fn candidates(&self) -> Vec<Digits> {
        let mut candidates = vec![0; self.matrix.rules.cells()];
        self.live
            .iter()
            .filter_map(|row| self.matrix.candidate(row))
            .for_each(|(cell, digit)| candidates[cell] |= bit(digit));
        candidates
    }

    /// Rules out a live row, and tells `scarce` of each column that it leaves with one row or none.
    pub fn remove(&mut self, row: Row, scarce: &mut impl FnMut(Column)) {
        self.live.remove(row);
        for column in self.matrix.columns_of(row) {
            if self.sizes[column] != COVERED {
                self.sizes[column] -= 1;
                if self.sizes[column] <= 1 {
                    scarce(column);
                }
            }
        }
    }

    /// Places a live row, and returns those that it rules out.
    pub fn place(&mut self, row: Row, scarce: &mut impl FnMut(Column)) -> BitSet {
        self.matrix.columns_of(row).for_each(|column| self.sizes[column] = COVERED);
        self.live.remove(row);
        let out = &self.live & &self.matrix.conflicts[row];
        out.iter().for_each(|other| self.remove(other, scarce));
        out
    }
}
