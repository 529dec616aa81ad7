//! A short proof that a problem has no solution.

use std::fmt;

/// Weights for the columns that show that there is no solution.
///
/// A row weighs as much as the columns that it covers in no colour. A solution then weighs the same
/// whether it is added up by rows or by columns, and a certificate shows that it cannot.
/// [`Matrix::confirm`](crate::Matrix::confirm) tests one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Certificate {
    /// Columns and their weights. Any other column weighs 0.
    pub weights: Vec<(usize, i64)>,
    /// With 0, the columns weigh more than the rows can. With any other, every row weighs a
    /// multiple of it, and the columns do not.
    pub modulus: u64,
}

impl Certificate {
    /// One that has yet to be confirmed. A column that is given twice has its later weight.
    pub fn new(weights: Vec<(usize, i64)>, modulus: u64) -> Self {
        Self { weights, modulus }
    }
}

/// What a solution would weigh, leaving out the rows that are picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Balance {
    /// The least that it could weigh by its columns.
    pub least: i128,
    /// What the columns of negative weight take off that, when they are full.
    pub room: i128,
    /// The most that it could weigh by its rows, which is the sum of those that weigh more than 0.
    pub surplus: i128,
    /// Whether every row weighs exactly 0.
    pub is_level: bool,
}

/// Why a [`Certificate`] proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// There is no column with this number.
    NoSuchColumn(usize),
    /// There is a modulus, and this column has a weight though it is covered no exact number of times.
    Inexact(usize),
    /// There is a modulus, and this row does not weigh a multiple of it.
    Remainder(usize),
    /// The rows could weigh as much as the columns.
    NoGap(Balance),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchColumn(column) => write!(f, "there is no column {column}"),
            Self::Inexact(column) => {
                write!(f, "column {column} has a weight, but is covered no exact number of times")
            }
            Self::Remainder(row) => write!(f, "row {row} does not weigh a multiple of the modulus"),
            Self::NoGap(Balance { least, .. }) => {
                write!(f, "the columns may weigh {least}, and so may the rows")
            }
        }
    }
}

impl std::error::Error for Flaw {}
