//! A puzzle as it is written.

use super::rule_lines::RuleLines;
use super::walls::Walls;
use crate::model::{Digits, Grid, Notes};
use crate::text::ReadError;

/// What a line or a block holds, which may be nothing, or why it has no puzzle though it nearly does.
pub(crate) type Puzzles = Result<Vec<Sheet>, ReadError>;

/// The message of a *gap*: an error that only keeps the place of a missing answer.
pub(crate) const GAP: &str = "there is no grid here";

pub(crate) fn is_gap(error: &ReadError) -> bool {
    error.diagnostic().message() == GAP
}

/// A grid that is put forward as the solution of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The line where it starts, from 1.
    pub line: usize,
    /// What was read.
    pub grid: Result<Grid, ReadError>,
    /// The pencil marks of every cell, or nothing if there are none.
    pub(crate) marks: Vec<Digits>,
}

impl Answer {
    /// One with no pencil marks.
    pub(crate) fn new(line: usize, grid: Result<Grid, ReadError>) -> Self {
        Self { line, grid, marks: Vec::new() }
    }

    pub(crate) fn of(sheet: Result<Sheet, ReadError>) -> Self {
        match sheet {
            Ok(mut sheet) => {
                let marks = std::mem::take(&mut sheet.notes.marks);
                Self { line: sheet.line, grid: Ok(sheet.state()), marks }
            }
            Err(error) => Self::new(error.line(), Err(error)),
        }
    }
}

/// A puzzle whose rules are not yet built.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    /// The line where it starts.
    pub line: usize,
    pub givens: Grid,
    pub notes: Notes,
    pub rules: RuleLines,
    pub walls: Walls,
    /// It is kept only if the caller asked for answers.
    pub answer: Option<Box<Answer>>,
}

impl Sheet {
    /// A sheet with nothing but givens.
    pub fn new(line: usize, givens: Grid) -> Self {
        Self {
            line,
            givens,
            notes: Notes::default(),
            rules: RuleLines::default(),
            walls: Walls::Usual,
            answer: None,
        }
    }

    pub fn is_full(&self) -> bool {
        self.givens.is_full()
    }

    /// The givens with the player's entries.
    pub fn state(self) -> Grid {
        self.givens.with_entries(&self.notes.entries)
    }

    /// A jigsaw may come with a grid of labels, which is neither a puzzle nor a solution.
    pub fn check_not_region_map(&self) -> Result<(), ReadError> {
        if !is_region_map(&self.givens) {
            return Ok(());
        }
        let help = "for a jigsaw, write `regions:` before it, and put it above the puzzle";
        Err(self.error("this grid looks like a map of regions").with_help(help))
    }

    /// An error at the sheet's first line.
    pub fn error(&self, message: &str) -> ReadError {
        ReadError::at_line(self.line, message)
    }
}

/// Whether each symbol has as many cells as a row, and each cell lies beside one of its own kind.
/// Mere stripes are a wrong answer, and no map.
fn is_region_map(grid: &Grid) -> bool {
    let size = grid.size();
    let digits = grid.digits();
    let has_size = |digit: &u8| digits.iter().filter(|&other| other == digit).count() == size;
    let joins_right =
        |cell: usize| !(cell + 1).is_multiple_of(size) && digits[cell] == digits[cell + 1];
    let joins_down = |cell: usize| digits.get(cell + size) == Some(&digits[cell]);
    let is_joined = |cell: usize| {
        let joins_left = cell.checked_sub(1).is_some_and(joins_right);
        let joins_up = cell.checked_sub(size).is_some_and(joins_down);
        joins_right(cell) || joins_down(cell) || joins_left || joins_up
    };
    let cells = 0..digits.len();
    cells.clone().all(is_joined)
        && digits.iter().all(has_size)
        && cells.clone().any(joins_right)
        && cells.clone().any(joins_down)
}
