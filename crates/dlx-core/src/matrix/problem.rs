//! The matrix itself: its rows, what each column asks for, and how it is built by number.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use foldhash::HashMap;
use typed_index_collections::{TiVec, ti_vec};

use super::dictionary::Dictionary;
use super::ids::{Colour, Column, Row};
use super::palette::{Label, Palette};
use crate::error::Error;
use crate::limits;

/// An exact-cover problem: a sparse 0/1 matrix whose rows and columns are numbered from 0.
///
/// A solution is a set of rows that covers each required column exactly once (or as often as
/// [`set_bounds`](Self::set_bounds) says), and each optional column at most once (or any number of
/// times in one colour). A row with no required column is never chosen.
///
/// The matrix grows to hold any row or column that it is told about. Searching never changes it.
///
/// ```
/// let mut matrix = dlx_core::Matrix::new();
/// matrix.add_row([0, 2])?;
/// matrix.add_row([1, 2])?;
/// matrix.set(2, 1)?;
/// assert_eq!(matrix.solutions().collect::<Vec<_>>(), [[0, 2]]);
/// # Ok::<(), dlx_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Matrix {
    pub(crate) rows: TiVec<Row, RowData>,
    pub(crate) columns: TiVec<Column, ColumnKind>,
    pub(super) palette: Palette,
    /// The picked rows in each column that has any, in the order in which they came to be there.
    pub(super) picks: HashMap<Column, Vec<Row>>,
    pub(super) column_names: Dictionary,
    pub(super) colour_names: Dictionary,
    /// All the picked rows.
    pub(super) picked: BTreeSet<Row>,
    /// Whether any row has been given a cost.
    has_costs: bool,
    ones: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RowData {
    /// In ascending order of column.
    pub entries: Vec<Entry>,
    pub cost: Option<u64>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Status {
    #[default]
    Free,
    Picked,
    Removed,
}

/// A 1 in the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Entry {
    pub column: Column,
    pub colour: Colour,
}

/// What a column asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum ColumnKind {
    Required { min: u32, max: u32 },
    Optional,
}

impl ColumnKind {
    pub const ONCE: Self = Self::Required { min: 1, max: 1 };
}

impl Matrix {
    /// The most rows that a matrix holds.
    pub const MAX_ROWS: usize = limits::MAX_ROWS;
    /// The most columns that a matrix holds.
    pub const MAX_COLUMNS: usize = limits::MAX_COLUMNS;
    /// The most 1s that a matrix holds.
    pub const MAX_ONES: usize = limits::MAX_ONES;

    /// A matrix with no rows and no columns. Its one solution is the empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of rows, removed ones included.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns, optional ones included.
    pub fn columns(&self) -> usize {
        self.columns.len()
    }

    /// The columns in which `row` has a 1, in ascending order; none if there is no such row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = usize> + '_ {
        self.entries_or_none(row).iter().map(|entry| entry.column.index())
    }

    /// Puts a 1 at (`row`, `column`). Doing so twice changes nothing.
    pub fn set(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.put(row, column, None)
    }

    /// Puts a 1 with a colour in an optional column. Rows may share a column in one colour.
    pub fn set_coloured(&mut self, row: usize, column: usize, colour: u32) -> Result<(), Error> {
        if !self.is_optional(column) {
            return Err(Error::ColourOnRequired(column));
        }
        self.put(row, column, Some(Label::Numbered(colour)))
    }

    /// Adds a row with 1s in `columns`, and returns its number.
    pub fn add_row(&mut self, columns: impl IntoIterator<Item = usize>) -> Result<usize, Error> {
        // A number that is too large stays too large, and does not wrap round to a valid one.
        let entry = |column: usize| Entry {
            column: Column::from(column.min(Self::MAX_COLUMNS)),
            colour: Colour::NONE,
        };
        let row = self.push_row(columns.into_iter().map(entry).collect())?;
        Ok(row.index())
    }

    /// Lets solutions leave `column` uncovered, and lets rows give it colours.
    pub fn mark_optional(&mut self, column: usize) -> Result<(), Error> {
        let column = self.grow_to_column(column)?;
        self.columns[column] = ColumnKind::Optional;
        Ok(())
    }

    /// Asks that a required column be covered a number of `times`, not exactly once.
    pub fn set_bounds(&mut self, column: usize, times: RangeInclusive<u32>) -> Result<(), Error> {
        let (min, max) = times.into_inner();
        if max == 0 || min > max {
            return Err(Error::EmptyBounds);
        }
        if self.is_optional(column) {
            return Err(Error::BoundsOnOptional(column));
        }
        let column = self.grow_to_column(column)?;
        self.columns[column] = ColumnKind::Required { min, max };
        Ok(())
    }

    /// Gives `row` a cost. Other rows cost 0; if no row has been given a cost, each costs 1.
    pub fn set_cost(&mut self, row: usize, cost: u64) -> Result<(), Error> {
        let row = self.find_row(row)?;
        self.put_cost(row, Some(cost));
        Ok(())
    }

    pub(crate) fn put_cost(&mut self, row: Row, cost: Option<u64>) {
        self.rows[row].cost = cost;
        self.has_costs |= cost.is_some();
    }

    /// If no row has been given a cost, each costs 1.
    pub(crate) fn cost_of(&self, row: Row) -> u64 {
        let unstated = if self.has_costs { 0 } else { 1 };
        self.rows[row].cost.unwrap_or(unstated)
    }

    pub(crate) fn entries(&self, row: Row) -> &[Entry] {
        &self.rows[row].entries
    }

    pub(crate) fn rows_with(&self, status: Status) -> impl Iterator<Item = Row> {
        self.rows.keys().filter(move |&row| self.rows[row].status == status)
    }

    /// The number of colours, [`Colour::NONE`] included.
    pub(crate) fn colours(&self) -> usize {
        self.palette.size()
    }

    pub(crate) fn has_colours(&self) -> bool {
        self.colours() > 1
    }

    /// A matrix that asks only what these `columns` do. It is fit to be searched, and for nothing else.
    pub(crate) fn with_only(&self, columns: &[usize]) -> Self {
        let mut kinds: TiVec<Column, _> = ti_vec![ColumnKind::Optional; self.columns()];
        let mut is_kept: TiVec<Column, bool> = ti_vec![false; self.columns()];
        for column in columns.iter().copied().map(Column::from) {
            kinds[column] = self.columns[column];
            is_kept[column] = true;
        }
        let mut part = Self { columns: kinds, palette: self.palette.clone(), ..Self::default() };
        for row in &self.rows {
            let entries = row.entries.iter().copied().filter(|entry| is_kept[entry.column]);
            part.rows.push(RowData { entries: entries.collect(), cost: None, status: row.status });
        }
        part
    }

    /// Whether any column is optional or has a range.
    pub(crate) fn has_slack(&self) -> bool {
        let is_exact = |kind| matches!(kind, &ColumnKind::Required { min, max } if min == max);
        !self.columns.iter().all(is_exact)
    }

    pub(crate) fn is_required(&self, column: Column) -> bool {
        self.columns[column] != ColumnKind::Optional
    }

    pub(crate) fn has_required_column(&self, row: Row) -> bool {
        self.entries(row).iter().any(|entry| self.is_required(entry.column))
    }

    /// Adds a row. Its `entries` may come in any order, and more than once.
    pub(crate) fn push_row(&mut self, mut entries: Vec<Entry>) -> Result<Row, Error> {
        entries.sort_unstable();
        entries.dedup();
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].column == pair[1].column) {
            return Err(Error::TwoColours(pair[0].column.index()));
        }
        let row = self.rows.next_key();
        let columns = entries.last().map_or(0, |entry| entry.column.index() + 1);
        self.grow(Growth { rows: row.index() + 1, columns, more_ones: entries.len() })?;
        self.rows[row].entries = entries;
        Ok(row)
    }

    /// The row that a caller's number stands for.
    pub(super) fn find_row(&self, row: usize) -> Result<Row, Error> {
        if row < self.rows() { Ok(Row::from(row)) } else { Err(Error::NoSuchRow(row)) }
    }

    /// The column that a caller's number stands for, which is added if it is new.
    pub(super) fn grow_to_column(&mut self, column: usize) -> Result<Column, Error> {
        self.grow(Growth { rows: 0, columns: column.saturating_add(1), more_ones: 0 })?;
        Ok(Column::from(column))
    }

    fn entries_or_none(&self, row: usize) -> &[Entry] {
        match self.find_row(row) {
            Ok(row) => self.entries(row),
            Err(_) => &[],
        }
    }

    /// False for a column that is not in the matrix yet, since it would be added as required.
    pub(super) fn is_optional(&self, column: usize) -> bool {
        column < self.columns() && !self.is_required(Column::from(column))
    }

    pub(super) fn put(
        &mut self,
        row: usize,
        column: usize,
        label: Option<Label>,
    ) -> Result<(), Error> {
        let entries = self.entries_or_none(row);
        let place = match entries.binary_search_by_key(&column, |entry| entry.column.index()) {
            Ok(place) if self.palette.label(entries[place].colour) == label => return Ok(()),
            Ok(_) => return Err(Error::TwoColours(column)),
            Err(place) => place,
        };
        let rows = row.saturating_add(1);
        let columns = column.saturating_add(1);
        self.grow(Growth { rows, columns, more_ones: 1 })?;

        let row = Row::from(row);
        let column = Column::from(column);
        let colour = match label {
            Some(label) => self.palette.intern(column, label),
            None => Colour::NONE,
        };
        self.rows[row].entries.insert(place, Entry { column, colour });
        if self.rows[row].status == Status::Picked {
            self.picks.entry(column).or_default().push(row);
        }
        Ok(())
    }

    fn grow(&mut self, Growth { rows, columns, more_ones }: Growth) -> Result<(), Error> {
        let ones = self.ones + more_ones;
        if rows > Self::MAX_ROWS || columns > Self::MAX_COLUMNS || ones > Self::MAX_ONES {
            return Err(Error::TooLarge);
        }
        self.rows.resize_with(rows.max(self.rows()), RowData::default);
        self.columns.resize(columns.max(self.columns()), ColumnKind::ONCE);
        self.ones = ones;
        Ok(())
    }
}

/// What a change needs room for: at least so many rows and columns in all, and so many more 1s.
struct Growth {
    rows: usize,
    columns: usize,
    more_ones: usize,
}
