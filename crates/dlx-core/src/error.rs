//! What a matrix can refuse.

use std::fmt;

use crate::limits::{MAX_COLUMNS, MAX_ONES, MAX_ROWS, MAX_SHARDS, MAX_SYMMETRIES};

/// Something that a [`Matrix`] or a [`Search`] refused. The matrix is left as it was.
///
/// [`Matrix`]: crate::Matrix
/// [`Search`]: crate::Search
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The matrix would pass [`Matrix::MAX_ROWS`], [`Matrix::MAX_COLUMNS`] or [`Matrix::MAX_ONES`].
    ///
    /// [`Matrix::MAX_ROWS`]: crate::Matrix::MAX_ROWS
    /// [`Matrix::MAX_COLUMNS`]: crate::Matrix::MAX_COLUMNS
    /// [`Matrix::MAX_ONES`]: crate::Matrix::MAX_ONES
    TooLarge,
    /// There is no row with this number.
    NoSuchRow(usize),
    /// This row cannot be picked, because it is removed.
    Removed(usize),
    /// This row cannot be removed, because it is picked.
    Picked(usize),
    /// A pick cannot stand beside an earlier one.
    Clash {
        /// The row that was refused.
        row: usize,
        /// A row picked earlier.
        earlier: usize,
        /// The column that they cannot share.
        column: usize,
    },
    /// This column was given a colour, but it is required.
    ColourOnRequired(usize),
    /// A row was given this column twice, not with the same colour.
    TwoColours(usize),
    /// This column was given bounds, but it is optional.
    BoundsOnOptional(usize),
    /// The upper bound is zero, or below the lower one.
    EmptyBounds,
    /// A shard's index is not below the number of shards, or that is past [`Search::MAX_SHARDS`].
    ///
    /// [`Search::MAX_SHARDS`]: crate::Search::MAX_SHARDS
    NoSuchShard,
    /// The name is empty, or holds white space, `:` or `|`.
    BadName(String),
    /// Another column has this name.
    NameTaken(String),
    /// No column has this name.
    UnknownName(String),
    /// The generator in this place, from 0, is no symmetry of the matrix.
    NoSymmetry(usize),
    /// The generators give more symmetries than [`Symmetries::MAX_ORDER`] allows.
    ///
    /// [`Symmetries::MAX_ORDER`]: crate::Symmetries::MAX_ORDER
    TooManySymmetries,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(
                f,
                "a matrix holds at most {MAX_ROWS} rows, {MAX_COLUMNS} columns and {MAX_ONES} ones"
            ),
            Self::NoSuchRow(row) => write!(f, "there is no row {row}"),
            Self::Removed(row) => write!(f, "row {row} is removed, so it cannot be picked"),
            Self::Picked(row) => write!(f, "row {row} is picked, so it cannot be removed"),
            Self::Clash { row, earlier, column } => {
                write!(f, "row {row} clashes with picked row {earlier} in column {column}")
            }
            Self::ColourOnRequired(column) => {
                write!(f, "column {column} is required, and only optional columns take colours")
            }
            Self::TwoColours(column) => write!(f, "a row uses column {column} in two ways"),
            Self::BoundsOnOptional(column) => {
                write!(f, "column {column} is optional, and only required columns take bounds")
            }
            Self::EmptyBounds => {
                write!(f, "the upper bound must be at least 1, and at least the lower bound")
            }
            Self::NoSuchShard => {
                write!(f, "shard I of N needs 0 <= I < N, and N up to {MAX_SHARDS}")
            }
            Self::BadName(name) => {
                write!(f, "`{name}` is no name: a name is not empty and holds no space, `:` or `|`")
            }
            Self::NameTaken(name) => write!(f, "two columns are named `{name}`"),
            Self::UnknownName(name) => write!(f, "no column is named `{name}`"),
            Self::NoSymmetry(place) => write!(f, "generator {place} is no symmetry of the matrix"),
            Self::TooManySymmetries => write!(
                f,
                "a group holds at most {MAX_SYMMETRIES} symmetries, and {MAX_ONES} images of rows"
            ),
        }
    }
}

impl std::error::Error for Error {}
