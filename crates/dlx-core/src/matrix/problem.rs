//! The problem: rows, columns, and what each column asks for.

mod ids;
mod names;
mod picks;
mod residue;

use std::ops::RangeInclusive;

use foldhash::HashMap;

pub(crate) use ids::{Row, append_sorted, sorted_numbers};
pub(crate) use residue::{Demand, Residue};

use crate::error::Error;
use crate::limits;
use names::Names;

/// An exact-cover problem: a sparse 0/1 matrix whose rows and columns are numbered from 0.
///
/// A solution is a set of rows that covers each required column exactly once (or as often as
/// [`set_bounds`](Self::set_bounds) says), and each optional column at most once (or any number of
/// times in one colour). A row with no required column is never chosen.
///
/// The matrix grows to hold any row or column that it is told about, and searching never changes it.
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
    pub(crate) rows: Vec<RowData>,
    pub(crate) columns: Vec<Column>,
    /// The tint of each (column, colour) in use.
    tints: HashMap<(u32, Colour), u32>,
    /// The colour of each tint from 1 up.
    colours: Vec<Colour>,
    /// The picked rows in each column that has any.
    pickers: HashMap<u32, Vec<u32>>,
    names: Names,
    ones: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RowData {
    /// In ascending order of column.
    pub entries: Vec<Entry>,
    pub cost: Option<u64>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    #[default]
    Free,
    Picked,
    Removed,
}

/// A 1 in the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry {
    pub column: u32,
    /// A dense number for this column in this colour, or [`PLAIN`].
    pub tint: u32,
}

/// The tint of an entry that has no colour.
pub(crate) const PLAIN: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Required { min: u32, max: u32 },
    Optional,
}

impl Column {
    pub const ONCE: Self = Self::Required { min: 1, max: 1 };
}

/// Numbered and named colours are kept apart, so that the two ways of building never collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Colour {
    Numbered(u32),
    Named(u32),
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
        let entries = self.rows.get(row).map_or(&[][..], |row| &row.entries);
        entries.iter().map(|entry| entry.column as usize)
    }

    /// Puts a 1 at (`row`, `column`). Doing so twice changes nothing.
    pub fn set(&mut self, row: usize, column: usize) -> Result<(), Error> {
        self.put(row, column, None)
    }

    /// Puts a 1 with a colour in an optional column. Rows may share a column in one colour.
    pub fn set_coloured(&mut self, row: usize, column: usize, colour: u32) -> Result<(), Error> {
        if self.columns.get(column) != Some(&Column::Optional) {
            return Err(Error::ColourOnRequired(column));
        }
        self.put(row, column, Some(Colour::Numbered(colour)))
    }

    /// Adds a row with 1s in `columns`, and returns its number.
    pub fn add_row(&mut self, columns: impl IntoIterator<Item = usize>) -> Result<usize, Error> {
        let entry =
            |column: usize| Entry { column: column.min(Self::MAX_COLUMNS) as u32, tint: PLAIN };
        self.push_row(columns.into_iter().map(entry).collect())
    }

    /// Lets solutions leave `column` uncovered, and lets rows give it colours.
    pub fn mark_optional(&mut self, column: usize) -> Result<(), Error> {
        self.grow(0, column.saturating_add(1), 0)?;
        self.columns[column] = Column::Optional;
        Ok(())
    }

    /// Asks that a required column be covered a number of `times`, not exactly once.
    pub fn set_bounds(&mut self, column: usize, times: RangeInclusive<u32>) -> Result<(), Error> {
        let (min, max) = times.into_inner();
        if max == 0 || min > max {
            return Err(Error::EmptyBounds);
        }
        if self.columns.get(column) == Some(&Column::Optional) {
            return Err(Error::BoundsOnOptional(column));
        }
        self.grow(0, column.saturating_add(1), 0)?;
        self.columns[column] = Column::Required { min, max };
        Ok(())
    }

    /// Gives `row` a cost. Other rows cost 0; if no row has been given a cost, each costs 1.
    pub fn set_cost(&mut self, row: usize, cost: u64) -> Result<(), Error> {
        self.rows.get_mut(row).ok_or(Error::NoSuchRow(row))?.cost = Some(cost);
        Ok(())
    }

    pub(crate) fn entries(&self, row: u32) -> &[Entry] {
        &self.rows[row as usize].entries
    }

    /// The number of tints, [`PLAIN`] included.
    pub(crate) fn tints(&self) -> usize {
        self.colours.len() + 1
    }

    pub(crate) fn is_required(&self, column: u32) -> bool {
        self.columns[column as usize] != Column::Optional
    }

    pub(crate) fn has_required_column(&self, row: u32) -> bool {
        self.entries(row).iter().any(|entry| self.is_required(entry.column))
    }

    pub(crate) fn push_row(&mut self, mut entries: Vec<Entry>) -> Result<usize, Error> {
        entries.sort_unstable();
        entries.dedup();
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].column == pair[1].column) {
            return Err(Error::TwoColours(pair[0].column as usize));
        }
        let row = self.rows();
        let columns = entries.last().map_or(0, |entry| entry.column as usize + 1);
        self.grow(row + 1, columns, entries.len())?;
        self.rows[row].entries = entries;
        Ok(row)
    }

    fn put(&mut self, row: usize, column: usize, colour: Option<Colour>) -> Result<(), Error> {
        let entries = self.rows.get(row).map_or(&[][..], |row| &row.entries);
        let at = match entries.binary_search_by_key(&column, |entry| entry.column as usize) {
            Ok(at) if self.colour(entries[at].tint) == colour => return Ok(()),
            Ok(_) => return Err(Error::TwoColours(column)),
            Err(at) => at,
        };
        self.grow(row.saturating_add(1), column.saturating_add(1), 1)?;
        let column = column as u32;
        let tint = colour.map_or(PLAIN, |colour| self.tint(column, colour));
        self.rows[row].entries.insert(at, Entry { column, tint });
        if self.rows[row].status == Status::Picked {
            self.pickers.entry(column).or_default().push(row as u32);
        }
        Ok(())
    }

    fn tint(&mut self, column: u32, colour: Colour) -> u32 {
        *self.tints.entry((column, colour)).or_insert_with(|| {
            self.colours.push(colour);
            self.colours.len() as u32
        })
    }

    fn colour(&self, tint: u32) -> Option<Colour> {
        tint.checked_sub(1).map(|index| self.colours[index as usize])
    }

    /// Makes room for at least `rows` and `columns`, and for `ones` more 1s.
    fn grow(&mut self, rows: usize, columns: usize, ones: usize) -> Result<(), Error> {
        if rows > Self::MAX_ROWS || columns > Self::MAX_COLUMNS || self.ones + ones > Self::MAX_ONES
        {
            return Err(Error::TooLarge);
        }
        self.rows.resize_with(rows.max(self.rows()), RowData::default);
        self.columns.resize(columns.max(self.columns()), Column::ONCE);
        self.ones += ones;
        Ok(())
    }
}
