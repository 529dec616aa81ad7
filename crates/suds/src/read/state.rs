//! What a [`Reader`] remembers from line to line, and the [`Record`]s that it gives.

use std::collections::VecDeque;

use super::rule_lines::RuleLines;
use crate::model::{Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rule::{SharedRules, Variant};
use crate::text::{Line, ReadError};

/// A puzzle, or what stood in the place of one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line where it starts, from 1.
    pub line: usize,
    /// What was read.
    pub puzzle: Result<Puzzle, ReadError>,
}

/// Reads any number of puzzles, in any of the usual layouts, and goes on past a bad one.
///
/// ```
/// let text = "Grid 1\n..1.\n.4..\n.3..\n...2\n\nGrid 2\n..1.\n.4.\n.3..\n...2";
/// let records = suds::Reader::new().read(text);
/// assert_eq!(records[0].puzzle.as_ref().unwrap().givens().to_line(), "..1..4...3.....2");
/// assert_eq!(records[1].puzzle.as_ref().unwrap_err().line(), 9);
/// ```
#[derive(Default)]
#[must_use]
pub struct Reader {
    pub(super) shape: Option<Shape>,
    pub(super) variants: Vec<Variant>,
    pub(super) streaming: bool,

    /// The number of the last line that was pushed.
    pub(super) line_number: usize,
    /// The rows, frames and empty lines of a grid that may not have ended.
    pub(super) block: Vec<Line>,
    pub(super) rule_lines: RuleLines,
    /// Whether a puzzle has used `rule_lines`, so that they end with this run of one-line puzzles.
    pub(super) rules_used: bool,
    /// The last rules that were built, while they still apply.
    pub(super) rules: Option<SharedRules>,
    pub(super) section: Section,
    pub(super) previous: Previous,
    /// The notes since the last record.
    pub(super) notes: Vec<Line>,
    /// Whether the first puzzle had a title, so that others may.
    pub(super) has_titles: bool,
    /// The givens of the last puzzle.
    pub(super) last: Option<Grid>,
    pub(super) any_record: bool,
    /// A record that later lines may yet change.
    pub(super) held: Option<Record>,
    /// The records that are complete.
    pub(super) ready: VecDeque<Record>,
}

/// The part of a file with headings such as `[Puzzle]` that the reader is in.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Section {
    /// There has been no `[Puzzle]`.
    #[default]
    None,
    Puzzle,
    /// The puzzle before, with the player's entries.
    State,
    /// Any other section, whose lines are skipped.
    Other,
}

/// What the line before was, comments aside.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Previous {
    #[default]
    Other,
    /// A one-line puzzle, good or bad.
    Record,
    /// A note, straight after a one-line puzzle.
    Stray,
}

impl Reader {
    /// The shapes that a grid may have, smallest first.
    pub(super) fn shapes(&self) -> Vec<Shape> {
        match self.shape {
            Some(shape) => vec![shape],
            None => Shape::USUAL_SIZES.into_iter().filter_map(Shape::of_size).collect(),
        }
    }
}
