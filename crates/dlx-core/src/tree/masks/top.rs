//! The subproblem at the top of a `masks` engine, and the way back from a mask to its row.

use super::sift::Mask;
use super::sizes::MOST_ROWS;
use crate::matrix::{Colour, Column, Demand, Matrix, Residue, Row};

const MOST_COLUMNS: usize = Mask::BITS as usize;

#[derive(Default)]
pub struct Top {
    pub rows: Vec<Row>,
    /// One for each of `rows`.
    pub masks: Vec<Mask>,
    /// These have the lowest bits, in order. The optional columns follow.
    pub demands: Vec<Demand>,
    /// In ascending order. It is made for the first solution that is asked for.
    rows_by_mask: Vec<(Mask, Row)>,
    /// Scratch: the columns that have a bit, and by column that bit or none.
    columns: Vec<Column>,
    bits: Vec<Mask>,
}

impl Top {
    /// Takes on `residue`, unless it has too many rows or columns, or a bound or a colour.
    pub fn pack(&mut self, matrix: &Matrix, residue: &Residue) -> Option<()> {
        let is_small = residue.demands.len() <= MOST_COLUMNS && residue.live.len() <= MOST_ROWS;
        if !is_small || residue.has_bounds() {
            return None;
        }
        self.bits.resize(matrix.columns(), 0);
        for column in self.columns.drain(..) {
            self.bits[column.index()] = 0;
        }
        for demand in &residue.demands {
            self.give_bit(demand.column)?;
        }
        self.masks.clear();
        for &row in &residue.live {
            let mask = self.mask_of(matrix, row)?;
            self.masks.push(mask);
        }
        self.rows.clone_from(&residue.live);
        self.demands.clone_from(&residue.demands);
        self.rows_by_mask.clear();
        Some(())
    }

    /// The columns that need a row.
    pub fn required(&self) -> Mask {
        !Mask::MAX.unbounded_shl(self.demands.len() as u32)
    }

    /// The row that has this `mask`, and comes after so many `equals` that have it too.
    pub fn row_with(&mut self, mask: Mask, equals: usize) -> Row {
        if self.rows_by_mask.is_empty() {
            self.rows_by_mask.extend(self.masks.iter().copied().zip(self.rows.iter().copied()));
            self.rows_by_mask.sort_unstable();
        }
        let first = self.rows_by_mask.partition_point(|&(other, _)| other < mask);
        self.rows_by_mask[first + equals].1
    }

    fn mask_of(&mut self, matrix: &Matrix, row: Row) -> Option<Mask> {
        let mut mask = 0;
        for entry in matrix.entries(row) {
            if entry.colour != Colour::NONE {
                return None;
            }
            // A required column that is not among the demands only repeats one that is.
            if self.bits[entry.column.index()] == 0 && !matrix.is_required(entry.column) {
                self.give_bit(entry.column)?;
            }
            mask |= self.bits[entry.column.index()];
        }
        Some(mask)
    }

    fn give_bit(&mut self, column: Column) -> Option<()> {
        self.bits[column.index()] = Mask::checked_shl(1, self.columns.len() as u32)?;
        self.columns.push(column);
        Some(())
    }
}
