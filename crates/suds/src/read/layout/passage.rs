//! The rows, frames and empty lines that have gathered, and when they have ended.

use super::doubtful::{self, Part};
use crate::model::Shape;
use crate::read::block::{self, Reading};
use crate::text::Line;

/// The most lines, frames and empty ones included, that one grid can spread over: more than four
/// for each row of the largest.
const MAX_GRID_LINES: usize = 120;
/// The most lines that are read at once. This bounds the text that is kept.
const MAX_LINES: usize = 2 * MAX_GRID_LINES;
/// A passage with no reading gets one only if its last few lines have one: enough for labels.
const RECENT_LINES: usize = 3;

/// Lines that may be one grid or several, and may not have ended.
#[derive(Default)]
pub(super) struct Passage {
    lines: Vec<Line>,
    /// The indices of the lines that may as well be notes.
    doubtful: Vec<usize>,
    /// Whether the lines since the last doubtful one had no reading when last tried.
    has_no_reading: bool,
    /// Whether it is a long spreadsheet with no place where it is safe to cut, to be read whole.
    is_held: bool,
}

/// What an empty line is to the passage above it.
pub(super) enum Gap {
    /// It lies within a grid.
    Within,
    End,
    /// It ends the passage, and may be the first row of a grid whose blanks are spaces.
    EndAndRow,
}

impl Passage {
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn add(&mut self, line: Line) {
        self.lines.push(line);
    }

    pub fn add_doubtful(&mut self, line: Line) {
        self.doubtful.push(self.lines.len());
        self.lines.push(line);
    }

    /// Whether a note starts to the right of the last rows, as the lines of a menu do.
    pub fn is_beside(&self, note: &Line) -> bool {
        let indent = note.ascii.len() - note.ascii.trim_ascii_start().len();
        let row_end = |line: &Line| block::without_words(line).ascii.trim_ascii_end().len();
        let mut recent = self.lines.iter().rev().take(RECENT_LINES);
        indent > 0
            && recent.any(|row| row.digits_and_dots() >= Shape::MIN_SIZE && row_end(row) <= indent)
    }

    /// Whether it is as long as a passage may be that is read all at once.
    pub fn is_full(&self) -> bool {
        self.lines.len() > MAX_LINES
    }

    /// Whether the lines since the last doubtful one make whole grids.
    pub fn is_complete(&self, shapes: &[Shape]) -> bool {
        best_reading(self.since_doubtful(), shapes).is_some_and(|reading| reading.sheets.is_ok())
    }

    pub fn gap(&self, empty_line: &Line, shapes: &[Shape]) -> Gap {
        let rows = self.since_doubtful();
        let reading = best_reading(rows, shapes);
        let is_complete = reading.as_ref().is_some_and(|reading| reading.sheets.is_ok());
        if !is_complete && self.lines.len() <= MAX_GRID_LINES && self.is_begun(&reading, shapes) {
            Gap::Within
        } else if reading.is_none() && empty_line.ascii.len() >= Shape::MIN_SIZE {
            Gap::EndAndRow
        } else {
            Gap::End
        }
    }

    /// Whether it can be read without waiting for the line after it.
    pub fn has_ended(&mut self, shapes: &[Shape]) -> bool {
        if self.is_held {
            return false;
        }
        if self.is_full() {
            return true;
        }
        let rows = self.since_doubtful();
        let height = rows.len();
        if height < Shape::MIN_SIZE {
            return false;
        }
        if self.has_no_reading && best_reading(&rows[height - RECENT_LINES..], shapes).is_none() {
            self.is_held = height > MAX_GRID_LINES && block::may_be_wide_spreadsheet(rows, shapes);
            return false;
        }
        let reading = best_reading(rows, shapes);
        let is_unsettled = block::may_be_wide_spreadsheet(rows, shapes)
            || reading.as_ref().is_some_and(|reading| may_be_in_next_grid(rows, reading));
        self.has_no_reading = reading.is_none();
        self.is_held = is_unsettled && height > MAX_GRID_LINES;
        let Some(reading) = reading.filter(|_| !is_unsettled) else { return false };
        let has_waited_enough = reading.sheets.is_ok() && height > MAX_GRID_LINES;
        // The lines above may be the first rows of this grid.
        let may_have_more = reading.sheets.is_err() && !self.doubtful.is_empty();
        !reading.is_partial() && !may_have_more && (!reading.is_provisional || has_waited_enough)
    }

    /// Gives what it holds and its lines, and leaves it empty. `last_size` is the size of the grid
    /// before it.
    pub fn close(&mut self, shapes: &[Shape], last_size: Option<usize>) -> (Vec<Part>, Vec<Line>) {
        let Self { lines, doubtful, .. } = std::mem::take(self);
        (doubtful::read(&lines, &doubtful, shapes, last_size), lines)
    }

    /// Leaves it empty, and gives each line with whether it is doubtful.
    pub fn take(&mut self) -> impl Iterator<Item = (Line, bool)> + use<> {
        let Self { lines, doubtful, .. } = std::mem::take(self);
        lines.into_iter().enumerate().map(move |(at, line)| (line, doubtful.contains(&at)))
    }

    /// Whether a grid has begun. `reading` is that of the lines since the last doubtful one.
    fn is_begun(&self, reading: &Option<Reading>, shapes: &[Shape]) -> bool {
        if self.lines.is_empty() {
            return false;
        }
        if !self.doubtful.is_empty() {
            return doubtful::is_begun(&self.lines, shapes)
                .unwrap_or_else(|| reading.as_ref().is_some_and(Reading::is_partial));
        }
        block::blanks_are_spaces(&self.lines)
            || reading.as_ref().is_some_and(Reading::is_partial)
            || (reading.is_none() && block::may_start_panels(&self.lines, shapes))
    }

    fn since_doubtful(&self) -> &[Line] {
        &self.lines[self.doubtful.last().map_or(0, |at| at + 1)..]
    }
}

/// Whether the last rows may be within one of some grids that a spreadsheet's empty rows part. Cut
/// there, the same rows may read as other grids, with none between them.
fn may_be_in_next_grid(rows: &[Line], reading: &Reading) -> bool {
    let is_in_grids = rows.split(Line::is_empty_row).all(|run| run.len() <= reading.size);
    rows.len() > reading.size && is_in_grids && !reading.has_even_gaps
}

fn best_reading(lines: &[Line], shapes: &[Shape]) -> Option<Reading> {
    if lines.is_empty() { None } else { block::best_reading(lines, shapes) }
}
