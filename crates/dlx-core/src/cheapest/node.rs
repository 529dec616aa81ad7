//! The state of the branch and bound: which rows are live, and what each column has been given.
//!
//! Bounding a node reads all of its live rows, so finding them by a plain pass costs no more.

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::twins::Twins;
use crate::matrix::{Colour, Column, Entry, Matrix, Residue, Row};

#[derive(Clone, Copy)]
pub struct ColumnState {
    /// Rows still needed; below zero once it has more than that.
    pub need: i32,
    pub room: i32,
    /// The colour that it has been given, and by how many rows.
    colour: Colour,
    coloured_by: u32,
    /// Its live rows, as of the last [`Node::sift`]. Those that give it a colour do not count.
    pub size: i32,
}

impl ColumnState {
    const OPTIONAL: Self = Self { need: 0, room: 1, colour: Colour::NONE, coloured_by: 0, size: 0 };

    /// The branching degree of a column that needs a row: how many rows could be its next.
    pub fn degree(&self) -> i32 {
        self.size + 1 - self.need
    }

    fn needs_every_row(&self) -> bool {
        self.need == self.size
    }
}

pub struct Node<'m> {
    pub matrix: &'m Matrix,
    pub costs: &'m TiSlice<Row, u64>,
    pub twins: Twins,
    pub columns: TiVec<Column, ColumnState>,
    /// The first `live` rows are live. Rows only change places, so a smaller `live` can be undone.
    rows: Vec<Row>,
    pub live: usize,
    /// The columns that have a size, as of the last [`Node::sift`].
    pub active: Vec<Column>,
    /// The rows that all columns together still need.
    pub need: i64,
    pub chosen: Vec<Row>,
    pub cost: u128,
}

/// What [`Node::sift`] found.
pub struct Sifted {
    /// Whether every column has rows enough.
    pub is_feasible: bool,
    /// The number of 1s that it read.
    pub ones: i64,
}

/// What came of [`Node::take_forced`].
pub enum Forcing {
    Nothing,
    Taken,
    Clash,
}

impl<'m> Node<'m> {
    pub fn new(matrix: &'m Matrix, costs: &'m TiSlice<Row, u64>, residue: Residue) -> Self {
        let mut columns: TiVec<Column, _> = ti_vec![ColumnState::OPTIONAL; matrix.columns()];
        for demand in &residue.demands {
            columns[demand.column].need = demand.need as i32;
            columns[demand.column].room = demand.room as i32;
        }
        Self {
            matrix,
            costs,
            twins: Twins::of(matrix, costs, &residue),
            columns,
            live: residue.live.len(),
            rows: residue.live,
            active: Vec::new(),
            need: residue.demands.iter().map(|demand| i64::from(demand.need)).sum(),
            cost: residue.chosen.iter().map(|&row| u128::from(costs[row])).sum(),
            chosen: residue.chosen,
        }
    }

    pub fn live_rows(&self) -> &[Row] {
        &self.rows[..self.live]
    }

    pub fn covers(&self, row: Row, column: Column) -> bool {
        self.matrix.entries(row).iter().any(|entry| entry.column == column)
    }

    /// Whether `row` fits beside those taken, and covers a column that needs one.
    pub fn fits_and_helps(&self, row: Row) -> bool {
        let entries = self.matrix.entries(row);
        let helps = entries.iter().any(|entry| self.columns[entry.column].need > 0);
        helps && admits(&self.columns, entries)
    }

    /// The first such column among those that need a row.
    pub fn column_of_least_degree(&self) -> Option<Column> {
        let needy = self.active.iter().copied().filter(|&column| self.columns[column].need > 0);
        needy.min_by_key(|&column| (self.columns[column].degree(), column))
    }

    /// Takes a row that fits beside those taken. It must not stay among the live ones.
    pub fn take(&mut self, row: Row) {
        self.apply(row, 1);
        self.chosen.push(row);
        self.cost += u128::from(self.costs[row]);
    }

    /// Gives back all but the first `chosen` rows.
    pub fn retreat(&mut self, chosen: usize) {
        for row in self.chosen.split_off(chosen) {
            self.apply(row, -1);
            self.cost -= u128::from(self.costs[row]);
        }
    }

    /// Drops the live rows that `keep` refuses, given each one's place among them.
    pub fn retain(&mut self, keep: impl Fn(usize, Row) -> bool) {
        self.live = move_to_front(&mut self.rows[..self.live], keep);
    }

    pub fn drop_twins_of(&mut self, row: Row) {
        let first = self.twins.first(row);
        let is_unlike = |_, other| self.twins.first(other) != first;
        self.live = move_to_front(&mut self.rows[..self.live], is_unlike);
    }

    /// Drops the rows that clash with those taken, and counts each column's other rows.
    pub fn sift(&mut self) -> Sifted {
        for column in self.active.drain(..) {
            self.columns[column].size = 0;
        }
        let mut kept = 0;
        let mut ones = 0;
        let mut supplied = 0;
        let rows = &mut self.rows[..self.live];
        let columns = self.columns.as_mut_slice();
        for place in 0..rows.len() {
            let entries = self.matrix.entries(rows[place]);
            ones += entries.len() as i64;
            if admits(columns, entries) {
                supplied += count_row(columns, &mut self.active, entries);
                rows.swap(kept, place);
                kept += 1;
            }
        }
        self.live = kept;
        Sifted { is_feasible: supplied == self.need, ones }
    }

    /// After a sift, takes every row of each column that needs them all.
    pub fn take_forced(&mut self) -> Forcing {
        let needs_every_row = |column: Column| self.columns[column].needs_every_row();
        if !self.active.iter().any(|&column| needs_every_row(column)) {
            return Forcing::Nothing;
        }
        let is_forcing = |column| self.matrix.is_required(column) && needs_every_row(column);
        let is_forced =
            |&row: &Row| self.matrix.entries(row).iter().any(|entry| is_forcing(entry.column));
        let forced: Vec<bool> = self.live_rows().iter().map(is_forced).collect();

        let mut forcing = Forcing::Taken;
        for place in (0..self.live).filter(|&place| forced[place]) {
            let row = self.rows[place];
            if !admits(&self.columns, self.matrix.entries(row)) {
                forcing = Forcing::Clash;
                break;
            }
            self.take(row);
        }
        self.retain(|place, _| !forced[place]);
        forcing
    }

    /// Counts `row` against its columns once more, or with `times` of -1 once less.
    fn apply(&mut self, row: Row, times: i32) {
        for entry in self.matrix.entries(row) {
            let state = &mut self.columns[entry.column];
            if entry.colour == Colour::NONE {
                let need_before = state.need.max(0);
                state.need -= times;
                state.room -= times;
                self.need += i64::from(state.need.max(0) - need_before);
            } else {
                state.colour = entry.colour;
                state.coloured_by = state.coloured_by.wrapping_add_signed(times);
            }
        }
    }
}

/// Moves the rows that `keep` accepts to the front, in their order. Returns their number.
fn move_to_front(rows: &mut [Row], keep: impl Fn(usize, Row) -> bool) -> usize {
    let mut kept = 0;
    for place in 0..rows.len() {
        if keep(place, rows[place]) {
            rows.swap(kept, place);
            kept += 1;
        }
    }
    kept
}

/// Whether a row with these entries fits beside the rows taken.
fn admits(columns: &TiSlice<Column, ColumnState>, entries: &[Entry]) -> bool {
    entries.iter().all(|entry| {
        let state = &columns[entry.column];
        state.room > 0 && (state.coloured_by == 0 || state.colour == entry.colour)
    })
}

/// Adds a row to the sizes of its columns. Returns how many of them were short of their need.
fn count_row(
    columns: &mut TiSlice<Column, ColumnState>,
    active: &mut Vec<Column>,
    entries: &[Entry],
) -> i64 {
    let mut supplied = 0;
    for entry in entries {
        if entry.colour != Colour::NONE {
            continue;
        }
        let state = &mut columns[entry.column];
        if state.size == 0 {
            active.push(entry.column);
        }
        state.size += 1;
        supplied += i64::from(state.size <= state.need);
    }
    supplied
}
