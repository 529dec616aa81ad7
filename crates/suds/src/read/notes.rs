//! The lines that are neither puzzles nor rows: keeps them, and reads them as a last resort.

use super::cell_count;
use super::cells::Sheet;
use super::cut::DELIMITERS;
use super::state::Reader;
use crate::model::CLASSIC_SIZE;
use crate::text::{Line, ReadError};

/// The most lines of prose that are kept in case they hide a puzzle. This bounds a stream's memory.
const MAX_NOTES: usize = 1000;
/// Once there is a record, notes are kept only as the heading of the next, such as `Solution:`.
const MAX_NOTES_AFTER_RECORD: usize = 3;

impl Reader {
    pub(super) fn add_note(&mut self, line: Line) {
        // A line with delimiters is the header of a table, and not a title.
        if !self.any_record && !line.ascii.iter().any(|c| DELIMITERS.contains(c)) {
            self.has_titles = true;
        }
        let max_notes = if self.any_record { MAX_NOTES_AFTER_RECORD } else { MAX_NOTES };
        if self.notes.len() >= max_notes {
            // Some are lost, so the rest must not be read as a puzzle. An empty first note says so.
            self.notes = vec![Line::new(line.number, "")];
        }
        self.notes.push(line);
    }

    /// The last resort for a text with no record: every digit and dot of its notes is a cell.
    pub(super) fn read_notes(&self, notes: &[Line]) -> Result<Vec<Sheet>, ReadError> {
        let size = self.shape.map_or(CLASSIC_SIZE, |shape| shape.size());
        let cells = notes.iter().map(Line::digits_and_dots).sum();
        let some_are_lost = notes.first().is_some_and(|first| first.text.is_empty());
        if cells == 0 || some_are_lost {
            return Err(self.rule_lines.stranded().unwrap_or_else(|| no_sudoku(notes, size)));
        }
        if size == CLASSIC_SIZE
            && let Some(sheets) = cell_count::read_digits_and_dots(notes)
        {
            return Ok(sheets);
        }
        let place = cell_count::odd_line(notes).trimmed();
        Err(cell_count::wrong_count(place, cells, &[size]))
    }
}

fn no_sudoku(notes: &[Line], size: usize) -> ReadError {
    let empty_line = Line::new(1, "");
    let line = notes.last().unwrap_or(&empty_line);
    let cells = size * size;
    line.whole().error("found no sudoku").with_help(format!(
        "a sudoku is {cells} cells: a digit for each given, and `.` or `0` for each blank"
    ))
}
