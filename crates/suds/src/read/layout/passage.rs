//! The rows, frames and empty lines that have gathered, and when they have ended.

use crate::model::Shape;
use crate::read::block::{self, Reading};
use crate::read::sheet::Sheet;
use crate::read::sheet::cells::SMALLEST_SIZE;
use crate::text::{Line, ReadError};

/// The most lines, frames and empty ones included, that one grid can spread over: more than four
/// for each row of the largest.
const MAX_GRID_LINES: usize = 120;
/// A stream's passage ends here whatever it holds, which bounds the text that is kept.
const MAX_STREAMED_LINES: usize = 2 * MAX_GRID_LINES;

/// Lines that may be one grid or several, and may not have ended.
#[derive(Default)]
pub(super) struct Passage {
    lines: Vec<Line>,
}

/// What a stretch of a passage turns out to be.
pub(super) enum Part {
    Grids(Result<Vec<Sheet>, ReadError>),
    Notes(Vec<Line>),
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

    pub fn gap(&self, empty_line: &Line, shapes: &[Shape]) -> Gap {
        let reading = self.best_reading(shapes);
        let is_complete = reading.as_ref().is_some_and(|reading| reading.sheets.is_ok());
        let is_begun = block::blanks_are_spaces(&self.lines)
            || reading.as_ref().is_some_and(Reading::is_partial);
        if is_begun && !is_complete && self.lines.len() <= MAX_GRID_LINES {
            Gap::Within
        } else if reading.is_none() && empty_line.ascii.len() >= SMALLEST_SIZE {
            Gap::EndAndRow
        } else {
            Gap::End
        }
    }

    /// Whether it can be read without waiting for the line after it.
    pub fn has_ended(&self, shapes: &[Shape]) -> bool {
        let height = self.lines.len();
        if height < SMALLEST_SIZE {
            return false;
        }
        if height > MAX_STREAMED_LINES {
            return true;
        }
        let Some(reading) = self.best_reading(shapes) else { return false };
        let has_waited_enough = reading.sheets.is_ok() && height > MAX_GRID_LINES;
        !reading.is_partial() && (!reading.is_provisional || has_waited_enough)
    }

    /// Reads it, and leaves it empty. `last_size` is the size of the grid before it.
    pub fn close(&mut self, shapes: &[Shape], mut last_size: Option<usize>) -> Vec<Part> {
        let lines = std::mem::take(&mut self.lines);
        let mut parts = Vec::new();
        for lines in block::split(&lines, shapes) {
            let grids = block::read(lines, shapes, last_size);
            match grids.as_deref() {
                Ok([]) => parts.push(Part::Notes(lines.to_vec())),
                Ok([.., last]) => {
                    last_size = Some(last.givens.size());
                    parts.push(Part::Grids(grids));
                }
                Err(_) => parts.push(Part::Grids(grids)),
            }
        }
        parts
    }

    fn best_reading(&self, shapes: &[Shape]) -> Option<Reading> {
        if self.lines.is_empty() {
            return None;
        }
        block::best_reading(&self.lines, shapes)
    }
}
