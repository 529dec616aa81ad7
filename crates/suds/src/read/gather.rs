//! Gathers rows into a block, and decides when the block has ended.

use super::cells::SMALLEST_SIZE;
use super::reading::Reading;
use super::state::{Previous, Reader};
use super::{block, cell_count, fixed_width};
use crate::model::{CLASSIC_SIZE, Grid};
use crate::text::Line;

/// The most lines, frames and empty ones included, that one grid can spread over: more than four
/// for each row of the largest.
const MAX_GRID_LINES: usize = 120;
/// A stream's block ends here whatever it holds, which bounds the text that is kept.
const MAX_STREAMED_LINES: usize = 2 * MAX_GRID_LINES;

impl Reader {
    pub(super) fn add_row(&mut self, row: Line, previous: Previous) {
        // After a one-line puzzle, this is another that was cut short, unless it starts a grid.
        if self.streaming
            && previous == Previous::Record
            && row.has_value()
            && !self.starts_grid(&row)
        {
            self.reject_short_puzzle(&row);
            return;
        }
        self.block.push(row);
        if self.streaming && self.block_has_ended() {
            self.close_block();
        }
    }

    /// An empty line ends a block, unless it lies within a grid.
    pub(super) fn add_empty_line(&mut self, line: Line) {
        let reading = self.best_reading();
        let is_complete = reading.as_ref().is_some_and(|reading| reading.sheets.is_ok());
        let is_begun = fixed_width::blanks_are_spaces(&self.block)
            || reading.as_ref().is_some_and(Reading::is_partial);
        if is_begun && !is_complete && self.block.len() <= MAX_GRID_LINES {
            self.block.push(line);
            return;
        }
        self.close_block();
        // A row of spaces may be the first of a grid.
        if reading.is_none() && line.ascii.len() >= SMALLEST_SIZE {
            self.block.push(line);
        }
    }

    /// Makes records, or else notes, of the lines that have gathered.
    pub(super) fn close_block(&mut self) {
        let lines = std::mem::take(&mut self.block);
        for part in block::split(&lines, &self.shapes()) {
            self.read_block(part);
        }
    }

    fn read_block(&mut self, lines: &[Line]) {
        let last_size = self.last.as_ref().map(Grid::size);
        let found = block::read(lines, &self.shapes(), last_size);
        if found.as_ref().is_ok_and(Vec::is_empty) {
            for line in lines {
                self.add_note(line.clone());
            }
            return;
        }
        // A grid shares its rule lines with no puzzle before it or after it.
        self.end_rules();
        self.accept(found);
        self.end_rules();
    }

    fn best_reading(&self) -> Option<Reading> {
        if self.block.is_empty() {
            return None;
        }
        block::best_reading(&self.block, &self.shapes())
    }

    fn starts_grid(&self, row: &Line) -> bool {
        block::best_reading(std::slice::from_ref(row), &self.shapes()).is_some()
    }

    /// Whether a stream's block can be read without waiting for the line after it.
    fn block_has_ended(&self) -> bool {
        let height = self.block.len();
        if height < SMALLEST_SIZE {
            return false;
        }
        if height > MAX_STREAMED_LINES {
            return true;
        }
        let Some(reading) = self.best_reading() else { return false };
        let has_waited_enough = reading.sheets.is_ok() && height > MAX_GRID_LINES;
        !reading.is_partial() && (!reading.is_provisional || has_waited_enough)
    }

    fn reject_short_puzzle(&mut self, line: &Line) {
        let longest_word = line.words().map(|word| word.text.len()).max().unwrap_or(0);
        let size = self.last.as_ref().map_or(CLASSIC_SIZE, Grid::size);
        self.accept(Err(cell_count::wrong_count(line.trimmed(), longest_word, &[size])));
        self.previous = Previous::Record;
    }
}
