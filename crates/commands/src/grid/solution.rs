//! A solution as text, and its record.

use grizzly::Puzzle;
use serde::{Serialize, Serializer};

use super::json::{Lines, lines, names};
use super::table::Table;
use crate::page::Page;
use crate::record::Record;

/// How a solution is written as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// A line for each position, with symbols separated by a space.
    #[default]
    Plain,
    /// A drawn table.
    Table,
    /// Comma-separated values, below the rows' names.
    Csv,
}

impl Format {
    pub(super) fn write(self, puzzle: &Puzzle, solution: &grizzly::Solution, page: &mut Page<'_>) {
        let table = || Table { header: names(puzzle), body: lines(solution) };
        match self {
            Self::Plain => page.display(solution),
            Self::Table => table().draw(page),
            Self::Csv => table().write_csv(page),
        }
    }
}

/// One solution of a puzzle.
#[derive(Debug)]
pub struct Solution<'p> {
    /// Where each symbol is.
    pub solution: grizzly::Solution,
    pub(super) puzzle: &'p Puzzle,
    pub(super) format: Format,
    pub(super) line: Option<usize>,
}

#[derive(Serialize)]
struct Fields<'s> {
    solution: Lines<'s>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<&'s str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

impl Serialize for Solution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fields { solution: lines(&self.solution), names: names(self.puzzle), line: self.line }
            .serialize(serializer)
    }
}

impl Record for Solution<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        self.format.write(self.puzzle, &self.solution, page);
    }
}
