//! The record of one solution.

use dlx_core::Document;
use serde::Serialize;
use smallvec::SmallVec;

use super::cost::Cost;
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
}

impl Format {
    /// Whether a solution may take several lines.
    pub fn is_block(self) -> bool {
        self == Self::Text
    }
}

/// A problem with millions of solutions to list seldom has more rows than this in each, so that
/// making a record takes no allocation.
const USUAL_ROWS: usize = 64;

/// The rows of one solution.
#[derive(Serialize)]
pub struct Solution<'d> {
    /// Counted from 0, in ascending order.
    #[serde(rename = "solution")]
    pub rows: SmallVec<[usize; USUAL_ROWS]>,
    /// What they cost together, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
    #[serde(skip)]
    document: &'d Document<'d>,
    #[serde(skip)]
    format: Format,
}

impl<'d> Solution<'d> {
    pub(super) fn new(document: &'d Document<'d>, rows: &[usize], format: Format) -> Self {
        Self { rows: SmallVec::from_slice(rows), cost: None, document, format }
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

impl Record for Solution<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        // A solution of no rows is an empty line in either format, so that it can be seen.
        if self.format == Format::Rows || self.rows.is_empty() {
            self.write_numbers(page);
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
