//! The record of one solution.

use dlx_core::Document;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use super::cost::Cost;
use super::naming::has_row_names;
use crate::error::Error;
use crate::page::Page;
use crate::record::Record;

/// How a solution is written as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Each row as it was written, on a line of its own.
    #[default]
    Text,
    /// One line of row numbers.
    Rows,
    /// Each row's name, on a line of its own.
    Names,
}

impl Format {
    /// Whether a solution may take several lines.
    pub fn is_block(self) -> bool {
        self != Self::Rows
    }

    /// Refuses a problem whose solutions cannot be written so.
    pub fn check(self, document: &Document<'_>) -> Result<(), Error> {
        if self != Self::Names {
            return Ok(());
        }
        let mut rows = 0..document.matrix().rows();
        let Some(row) = rows.find(|&row| document.row_name(row).is_none()) else { return Ok(()) };
        Err(Error::refused(if has_row_names(document) {
            format!("`--format names` needs a name for every row, and row {row} has none")
        } else {
            "`--format names` needs a table with a column of names, and these rows have none".into()
        }))
    }
}

/// A problem with millions of solutions to list seldom has more rows than this in each, so that
/// making a record takes no allocation.
const USUAL_ROWS: usize = 64;

/// The rows of one solution.
pub struct Solution<'d> {
    /// Counted from 0, in ascending order.
    pub rows: SmallVec<[usize; USUAL_ROWS]>,
    /// What they cost together, if that was asked for.
    pub cost: Option<Cost>,
    /// If the search was stopped before it knew the cheapest, the least that any solution could cost.
    pub bound: Option<Cost>,
    document: &'d Document<'d>,
    format: Format,
    /// Whether any row of the problem has a name.
    has_names: bool,
}

impl<'d> Solution<'d> {
    /// Makes the record of any rows. What holds for the whole problem is worked out only once.
    pub(super) fn maker(document: &'d Document<'d>, format: Format) -> impl Fn(&[usize]) -> Self {
        let has_names = has_row_names(document);
        move |rows| Self {
            rows: SmallVec::from_slice(rows),
            cost: None,
            bound: None,
            document,
            format,
            has_names,
        }
    }

    fn write_numbers(&self, page: &mut Page<'_>) {
        for (index, &row) in self.rows.iter().enumerate() {
            if index > 0 {
                page.write(" ");
            }
            page.write(itoa::Buffer::new().format(row));
        }
        page.write("\n");
    }
}

impl Serialize for Solution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let are_present = [true, self.has_names, self.cost.is_some(), self.bound.is_some()];
        let fields = are_present.into_iter().filter(|&is_present| is_present).count();
        let mut record = serializer.serialize_struct("Solution", fields)?;
        record.serialize_field("solution", &self.rows)?;
        if self.has_names {
            let names = self.rows.iter().map(|&row| self.document.row_name(row));
            record.serialize_field("names", &names.collect::<Vec<_>>())?;
        }
        if let Some(cost) = &self.cost {
            record.serialize_field("cost", cost)?;
        }
        if let Some(bound) = &self.bound {
            record.serialize_field("bound", bound)?;
        }
        record.end()
    }
}

impl Record for Solution<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        // A solution of no rows is an empty line in any format, so that it can be seen.
        if self.format == Format::Rows || self.rows.is_empty() {
            self.write_numbers(page);
        } else if self.format == Format::Names {
            for &row in &self.rows {
                page.line(self.document.row_name(row).unwrap_or(self.document.row_text(row)));
            }
        } else {
            for &row in &self.rows {
                page.line(self.document.row_text(row));
            }
        }
    }

    fn is_block(&self) -> bool {
        self.format.is_block()
    }
}
