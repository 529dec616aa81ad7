//! The state of the branch and bound: which rows are live, and what each column has been given.
//!
//! Bounding a node reads all of its live rows, so finding them by a plain pass costs no more.

use crate::matrix::Matrix;
use crate::matrix::Residue;
use crate::matrix::{Entry, PLAIN};

#[derive(Clone, Copy)]
pub struct Column {
    /// Rows still needed; below zero once it has more than that.
    pub need: i32,
    pub room: i32,
    /// The colour that it has been given, and by how many rows.
    tint: u32,
    tinted: u32,
    /// Its live rows, as of the last [`Node::sift`]. Those that give it a colour do not count.
    pub size: i32,
}

pub struct Node<'m> {
    pub matrix: &'m Matrix,
    pub costs: &'m [u64],
    pub columns: Vec<Column>,
    /// The first `live` rows are live. Rows only change places, so a smaller `live` can be undone.
    rows: Vec<u32>,
    pub live: usize,
    /// The columns that have a size, as of the last [`Node::sift`].
    pub active: Vec<u32>,
    /// The rows that all columns together still need.
    pub need: i64,
    pub chosen: Vec<u32>,
    pub cost: u128,
}

impl<'m> Node<'m> {
    pub fn new(matrix: &'m Matrix, costs: &'m [u64], residue: Residue) -> Self {
        let mut columns =
            vec![Column { need: 0, room: 1, tint: PLAIN, tinted: 0, size: 0 }; matrix.columns()];
        for demand in &residue.demands {
            let column = &mut columns[demand.column as usize];
            (column.need, column.room) = (demand.need as i32, demand.room as i32);
        }
        Self {
            matrix,
            costs,
            columns,
            live: residue.live.len(),
            rows: residue.live,
            active: Vec::new(),
            need: residue.demands.iter().map(|demand| i64::from(demand.need)).sum(),
            cost: residue.chosen.iter().map(|&row| u128::from(costs[row as usize])).sum(),
            chosen: residue.chosen,
        }
    }

    pub fn live_rows(&self) -> &[u32] {
        &self.rows[..self.live]
    }

    pub fn admits(&self, row: u32) -> bool {
        self.matrix.entries(row).iter().all(|&Entry { column, tint }| {
            let column = &self.columns[column as usize];
            column.room > 0 && (column.tinted == 0 || column.tint == tint)
        })
    }

    /// Takes a row that it [`admits`](Self::admits) and that is no longer among the live ones.
    pub fn take(&mut self, row: u32) {
        self.apply(row, 1);
        self.chosen.push(row);
        self.cost += u128::from(self.costs[row as usize]);
    }

    /// Gives back all but the first `chosen` rows.
    pub fn retreat(&mut self, chosen: usize) {
        for row in self.chosen.split_off(chosen) {
            self.apply(row, -1);
            self.cost -= u128::from(self.costs[row as usize]);
        }
    }

    fn apply(&mut self, row: u32, times: i32) {
        for &Entry { column, tint } in self.matrix.entries(row) {
            let column = &mut self.columns[column as usize];
            if tint == PLAIN {
                self.need += i64::from((column.need - times).max(0) - column.need.max(0));
                column.need -= times;
                column.room -= times;
            } else {
                (column.tint, column.tinted) = (tint, column.tinted.wrapping_add_signed(times));
            }
        }
    }

    /// Drops the live rows that `keep` refuses, given each one's place among them.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Self, usize, u32) -> bool) {
        let mut kept = 0;
        for place in 0..self.live {
            let row = self.rows[place];
            if keep(self, place, row) {
                self.rows.swap(kept, place);
                kept += 1;
            }
        }
        self.live = kept;
    }

    /// Drops the rows that clash with those taken, and counts the rest. Returns whether every
    /// column has rows enough, and the number of 1s that it read.
    pub fn sift(&mut self) -> (bool, usize) {
        self.active.drain(..).for_each(|column| self.columns[column as usize].size = 0);
        let (mut ones, mut supplied) = (0, 0);
        self.retain(|node, _, row| {
            let (entries, admitted) = (node.matrix.entries(row), node.admits(row));
            ones += entries.len();
            for entry in entries.iter().filter(|entry| admitted && entry.tint == PLAIN) {
                let column = &mut node.columns[entry.column as usize];
                node.active.extend((column.size == 0).then_some(entry.column));
                column.size += 1;
                supplied += i64::from(column.size <= column.need);
            }
            admitted
        });
        (supplied == self.need, ones)
    }
}
