//! Tests a set of rows against the rules alone. It shares nothing with the methods of search.

use std::fmt;

use foldhash::{HashMap, HashSet};

use super::ids::{Colour, Column, Row};
use super::problem::{ColumnKind, Entry, Matrix, Status};

/// Why some rows are not a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Violation {
    /// There is no row with this number.
    NoSuchRow(usize),
    /// This row is given twice.
    Repeated(usize),
    /// This row is removed.
    Removed(usize),
    /// This row has no required column, and is not picked.
    NeverChosen(usize),
    /// A column is covered more often than it may be.
    TooMany {
        /// The column.
        column: usize,
        /// The rows that cover it, up to the first that is too many.
        rows: Vec<usize>,
    },
    /// Two rows share an optional column, and do not give it one colour.
    Colours {
        /// The column.
        column: usize,
        /// The rows.
        rows: [usize; 2],
        /// The colour that each gives it, if any.
        colours: [Option<String>; 2],
    },
    /// A column is covered too seldom. No other rule is broken.
    TooFew {
        /// The column.
        column: usize,
        /// How often it is covered.
        times: usize,
        /// Its lower bound.
        least: usize,
    },
    /// This picked row is left out. No other rule is broken, but for columns covered too seldom.
    MissingPick(usize),
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchRow(row) => write!(f, "there is no row {row}"),
            Self::Repeated(row) => write!(f, "row {row} is used twice"),
            Self::Removed(row) => write!(f, "row {row} is removed"),
            Self::NeverChosen(row) => {
                write!(f, "row {row} has no required column, so it is never chosen")
            }
            Self::TooMany { column, .. } => write!(f, "column {column} is covered too often"),
            Self::Colours { column, rows: [first, second], .. } => {
                write!(f, "rows {first} and {second} do not give column {column} one colour")
            }
            Self::TooFew { column, .. } => write!(f, "column {column} is covered too seldom"),
            Self::MissingPick(row) => write!(f, "row {row} is picked, but left out"),
        }
    }
}

impl std::error::Error for Violation {}

impl Matrix {
    /// Tests whether `rows`, in any order, are a solution.
    ///
    /// ```
    /// use dlx_core::{Document, Violation};
    ///
    /// let matrix = Document::parse("a b\na\nb\na b")?.into_matrix();
    /// assert_eq!(matrix.verify(&[1, 0]), Ok(()));
    /// assert_eq!(matrix.verify(&[1, 2]), Err(Violation::TooMany { column: 1, rows: vec![1, 2] }));
    /// # Ok::<(), dlx_core::Diagnostic>(())
    /// ```
    pub fn verify(&self, rows: &[usize]) -> Result<(), Violation> {
        let mut chosen = HashSet::default();
        for &number in rows {
            let row = self.find_row(number).map_err(|_| Violation::NoSuchRow(number))?;
            if !chosen.insert(row) {
                return Err(Violation::Repeated(number));
            }
            match self.rows[row].status {
                Status::Removed => return Err(Violation::Removed(number)),
                Status::Free if !self.has_required_column(row) => {
                    return Err(Violation::NeverChosen(number));
                }
                Status::Free | Status::Picked => {}
            }
        }
        let uses = self.tally(rows)?;
        if let Some(&row) = self.picked.iter().find(|row| !chosen.contains(row)) {
            return Err(Violation::MissingPick(row.index()));
        }
        for (column, &kind) in self.columns.iter_enumerated() {
            let ColumnKind::Required { min, .. } = kind else { continue };
            let times = uses.get(&column).map_or(0, |uses| uses.times);
            if times < min as usize {
                let column = column.index();
                return Err(Violation::TooFew { column, times, least: min as usize });
            }
        }
        Ok(())
    }

    /// What `rows` cost together, or `None` if there is no such row.
    pub fn cost(&self, rows: &[usize]) -> Option<u128> {
        let cost = |&row: &usize| Some(u128::from(self.cost_of(self.find_row(row).ok()?)));
        rows.iter().map(cost).sum()
    }

    /// How `rows` use each column, unless they overfill one.
    fn tally(&self, rows: &[usize]) -> Result<HashMap<Column, Uses>, Violation> {
        let mut uses: HashMap<Column, Uses> = HashMap::default();
        for (index, &row) in rows.iter().enumerate() {
            for &Entry { column, colour } in self.entries(Row::from(row)) {
                let first = Uses { times: 0, first_row: row, first_colour: colour };
                let uses = uses.entry(column).or_insert(first);
                uses.times += 1;
                let most = match self.columns[column] {
                    ColumnKind::Required { max, .. } => max as usize,
                    ColumnKind::Optional if colour != uses.first_colour => {
                        return Err(Violation::Colours {
                            column: column.index(),
                            rows: [uses.first_row, row],
                            colours: [uses.first_colour, colour].map(|c| self.colour_name(c)),
                        });
                    }
                    ColumnKind::Optional if colour == Colour::NONE => 1,
                    ColumnKind::Optional => usize::MAX,
                };
                if uses.times > most {
                    return Err(self.too_many(column.index(), &rows[..=index]));
                }
            }
        }
        Ok(uses)
    }

    fn too_many(&self, column: usize, rows: &[usize]) -> Violation {
        let covers = |&row: &usize| self.row(row).any(|other| other == column);
        Violation::TooMany { column, rows: rows.iter().copied().filter(covers).collect() }
    }
}

/// How the rows so far use one column.
struct Uses {
    times: usize,
    first_row: usize,
    first_colour: Colour,
}
