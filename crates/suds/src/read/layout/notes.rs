//! The lines that are neither puzzles nor rows: keeps them, and reads them as a last resort.

use crate::model::CLASSIC_SIZE;
use crate::read::line::link;
use crate::read::sheet::cut::DELIMITERS;
use crate::read::sheet::{Sheet, cell_count};
use crate::text::{Line, ReadError};

/// The most lines of prose that are kept in case they hide a puzzle. This bounds a stream's memory.
const MAX_NOTES: usize = 1000;
/// A grid under a note with one of these words is meant as the solution of the puzzle before.
const SOLUTION_HEADINGS: [&str; 2] = ["solution", "answer"];

/// The notes since the last grid.
#[derive(Default)]
pub(super) struct Notes {
    lines: Vec<Line>,
    /// Whether some went for lack of room, so that the rest must not be read as a puzzle.
    some_are_lost: bool,
}

impl Notes {
    pub fn add(&mut self, line: Line) {
        if self.lines.len() >= MAX_NOTES {
            self.lines.clear();
            self.some_are_lost = true;
        }
        self.lines.push(line);
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The lines, unless some are lost.
    pub fn all_lines(&self) -> Option<&[Line]> {
        (!self.some_are_lost).then_some(&self.lines)
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn clear(&mut self) {
        self.lines.clear();
    }

    /// Takes out the last `count`, or as many as have been kept.
    pub fn take_last(&mut self, count: usize) -> Vec<Line> {
        self.lines.split_off(self.lines.len().saturating_sub(count))
    }

    /// Takes out those that are `wanted`.
    pub fn take_if(&mut self, wanted: impl Fn(&Line) -> bool) -> Vec<Line> {
        self.lines.extract_if(.., |line| wanted(line)).collect()
    }

    /// Whether one is a title. A line with delimiters is the header of a table instead.
    pub fn has_title(&self) -> bool {
        self.lines.iter().any(|line| !line.ascii.iter().any(|c| DELIMITERS.contains(c)))
    }

    pub fn announce_solution(&self) -> bool {
        self.lines.iter().any(announces_solution)
    }

    /// The last resort for a text with no grid: every digit and dot of its notes is a cell.
    /// `None` if there are none.
    pub fn read_as_cells(&self, size: usize) -> Option<Result<Vec<Sheet>, ReadError>> {
        if let [line] = &self.lines[..]
            && let Some(link) = link::find(line)
        {
            let error = link.error("this link holds no grid, or only a packed one");
            return Some(Err(error.with_help("export the puzzle as a line of digits")));
        }
        let cells = self.lines.iter().map(Line::digits_and_dots).sum();
        if cells == 0 || self.some_are_lost {
            return None;
        }
        if size == CLASSIC_SIZE
            && let Some(sheets) = cell_count::read_digits_and_dots(&self.lines)
        {
            return Some(Ok(sheets));
        }
        let place = cell_count::odd_line(&self.lines).trimmed();
        Some(Err(cell_count::wrong_count(place, cells, &[size])))
    }

    pub fn no_sudoku(&self, size: usize) -> ReadError {
        let empty_line = Line::new(1, "");
        let line = self.lines.last().unwrap_or(&empty_line);
        let cells = size * size;
        line.whole().error("found no sudoku").with_help(format!(
            "a sudoku is {cells} cells: a digit for each given, and `.` or `0` for each blank"
        ))
    }
}

pub(super) fn announces_solution(line: &Line) -> bool {
    SOLUTION_HEADINGS.iter().any(|word| line.mentions(word))
}
