//! The rows that are still possible at some point of the reasoning.

use super::bit_set::Member;
use super::clue::{Clue, Domains};
use super::submatrix::{Column, Row, RowSet, Submatrix};
use crate::model::{BLANK, Cell, Digit, Digits, PerCell, Placement};

/// The size of a column that a placed row covers.
const COVERED: u16 = u16::MAX;

#[derive(Clone)]
pub(super) struct Position<'m> {
    pub matrix: &'m Submatrix<'m>,
    /// Neither placed nor ruled out.
    pub live: RowSet,
    /// The number of live rows in each column.
    sizes: Vec<u16>,
    /// For each cell if the matrix has clues, which read them. Otherwise there are none.
    pub cells: Vec<CellState>,
}

#[derive(Clone, Copy)]
pub(super) struct CellState {
    /// The candidates, or else the digit that it is filled with.
    pub digits: Digits,
    pub is_filled: bool,
}

impl<'m> Position<'m> {
    pub fn new(matrix: &'m Submatrix<'m>) -> Self {
        let live = matrix.row_set((0..matrix.row_count()).map(Row::from_index));
        let sizes = matrix.columns().map(|column| matrix.rows_of(column).len() as u16).collect();
        let mut position = Self { matrix, live, sizes, cells: Vec::new() };
        if matrix.clues().is_some() {
            let candidates = position.candidates();
            let state = |(&digit, &digits): (&_, &_)| match digit {
                BLANK => CellState { digits, is_filled: false },
                _ => CellState { digits: Digits::only(digit), is_filled: true },
            };
            position.cells = matrix.filled.iter().zip(candidates.items()).map(state).collect();
        }
        position
    }

    pub fn domains(&self, clue: &Clue) -> Domains {
        clue.cells.iter().map(|cell| self.cells[cell.index()].digits).collect()
    }

    /// The cells of a clue that are not filled, each after its place.
    pub fn open_cells(&self, clue: &Clue) -> impl Iterator<Item = (usize, Cell)> {
        let cells = clue.cells.iter().copied().enumerate();
        cells.filter(|(_, cell)| !self.cells[cell.index()].is_filled)
    }

    pub fn is_covered(&self, column: Column) -> bool {
        self.sizes[column.index()] == COVERED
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
        self.matrix.columns_of(row).all(|column| !self.is_covered(column))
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

    /// The live rows, each after the size of its smallest column, in ascending order.
    pub fn rows_by_scarcity(&self) -> Vec<(usize, Row)> {
        let smallest_column = |row: Row| {
            let sizes = self.matrix.columns_of(row).map(|column| self.size(column));
            sizes.min().unwrap_or(0)
        };
        let mut rows: Vec<_> = self.live.iter().map(|row| (smallest_column(row), row)).collect();
        rows.sort_unstable();
        rows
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

    /// Places a live row. What a relation then rules out is left for a step that says why.
    pub fn place(&mut self, row: Row) {
        self.place_against(row, self.matrix.column_conflicts(row), &mut |_| {});
    }

    /// Rules out a live row, and tells `on_scarce` of each column that is left with one row or
    /// none.
    pub fn remove_watching(&mut self, row: Row, on_scarce: &mut impl FnMut(Column)) {
        self.live.remove(row);
        if let Some((state, digit)) = self.state_for(row) {
            state.digits.remove(digit);
        }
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

    /// Places a live row, and returns all that conflict with it. It tells `on_scarce` as
    /// [`remove_watching`](Self::remove_watching) does.
    pub fn place_watching(&mut self, row: Row, on_scarce: &mut impl FnMut(Column)) -> RowSet {
        self.place_against(row, self.matrix.conflicts(row), on_scarce)
    }

    fn place_against(
        &mut self,
        row: Row,
        conflicts: &RowSet,
        on_scarce: &mut impl FnMut(Column),
    ) -> RowSet {
        if let Some((state, _)) = self.state_for(row) {
            state.is_filled = true;
        }
        for column in self.matrix.columns_of(row) {
            self.sizes[column.index()] = COVERED;
        }
        self.live.remove(row);
        let out = &self.live & conflicts;
        for other in out.iter() {
            self.remove_watching(other, on_scarce);
        }
        out
    }

    /// The cell that a row puts a digit in, if cells are kept, and that digit.
    fn state_for(&mut self, row: Row) -> Option<(&mut CellState, Digit)> {
        if self.cells.is_empty() {
            return None;
        }
        let Placement { cell, digit } = self.matrix.placement(row)?;
        Some((&mut self.cells[cell.index()], digit))
    }

    fn columns_where(
        &self,
        size_fits: impl Fn(u16) -> bool + Clone,
    ) -> impl Iterator<Item = Column> + Clone {
        let fitting = self.sizes.iter().enumerate().filter(move |&(_, &size)| size_fits(size));
        fitting.map(|(index, _)| Column::from_index(index))
    }
}
