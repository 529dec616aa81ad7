//! A short cut for collections: reads a grid that has the very layout of the one before.
//!
//! Trying every way to cut a block is tens of times as slow. The lines are kept meanwhile, and
//! at the first that does not fit they are all read the general way.

use super::template::Template;
use crate::model::{BLANK, CLASSIC_CELLS, Digit, Grid, Symbols};
use crate::read::sheet::Sheet;
use crate::text::{CSV_DELIMITERS, Line};

/// A grid has fewer frames than this. It bounds the text that is kept.
const MAX_LINES: usize = 40;

pub(super) struct Repeat {
    template: Template,
    digits: [Digit; CLASSIC_CELLS],
    /// The rows that have come.
    rows: usize,
    /// The number of the line that has the first.
    first_row: usize,
    /// The lines that have come, each with a line end, and their numbers.
    text: String,
    numbers: Vec<usize>,
    /// The number of the line after the last grid.
    next_line: usize,
    /// How many rows of blanks part each grid from the next, if they follow one another with no
    /// other line between.
    gap: Option<usize>,
}

impl Repeat {
    /// The short cut for grids like the last of `sheets`, which `lines` have.
    pub fn after(lines: &[Line], sheets: &[Sheet]) -> Option<Self> {
        let (sheet, earlier) = sheets.split_last()?;
        let index_of = |sheet: &Sheet| lines.partition_point(|line| line.number < sheet.line);
        let start = if earlier.is_empty() { 0 } else { index_of(sheet) };
        let template = Template::learn(&lines[start..], sheet)?;
        let pitch = |pair: &[Sheet]| pair[1].line - pair[0].line;
        let is_even = sheets.windows(3).all(|three| pitch(three) == pitch(&three[1..]));
        let gap_below = |before: &Sheet| {
            let between = lines.get(index_of(before) + template.size()..start)?;
            let ends_here = start + template.size() == lines.len();
            let are_blanks = between.iter().all(|line| template.is_row_of_blanks(&line.text));
            (ends_here && are_blanks && is_even).then_some(between.len())
        };
        Some(Self {
            gap: earlier.last().and_then(gap_below),
            next_line: lines.last()?.number + 1,
            template,
            digits: [BLANK; CLASSIC_CELLS],
            rows: 0,
            first_row: 0,
            text: String::new(),
            numbers: Vec::new(),
        })
    }

    /// Takes a line if it is what the layout has next, and says whether it did.
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        if self.numbers.len() == MAX_LINES {
            return false;
        }
        if self.numbers.is_empty() && number != self.next_line {
            self.gap = None;
        }
        if self.gap.is_some_and(|gap| self.numbers.len() < gap) {
            if !self.template.is_row_of_blanks(line) {
                return false;
            }
        } else if self.read_row(line) {
            if self.rows == 0 {
                self.first_row = number;
            }
            self.rows += 1;
        } else if !self.template.is_filler(self.rows, line) {
            return false;
        }
        self.text.push_str(line);
        self.text.push('\n');
        self.numbers.push(number);
        true
    }

    pub fn has_rows(&self) -> bool {
        self.rows > 0
    }

    /// Whether there have been only a spreadsheet's empty rows, as many as a grid has.
    pub fn is_margin(&self) -> bool {
        self.is_whole() && self.text.bytes().all(|c| c == b'\n' || CSV_DELIMITERS.contains(&c))
    }

    pub fn is_whole(&self) -> bool {
        self.rows == self.template.size()
    }

    /// Whether a further line could show that the first or the last was no row, but a frame, a gap or
    /// column labels.
    pub fn is_provisional(&self) -> bool {
        if self.gap == Some(0) && self.first_row == self.next_line {
            return false;
        }
        let size = self.template.size();
        let row = |row: usize| &self.digits[row * size..][..size];
        let is_bare = |row: &[Digit]| {
            self.template.has_bare_blanks() && row.iter().all(|&digit| digit == BLANK)
        };
        let counts_up = row(0).iter().zip(1..).all(|(&digit, label)| digit == label);
        is_bare(row(0)) || counts_up || (self.has_gap() && is_bare(row(size - 1)))
    }

    fn has_gap(&self) -> bool {
        self.gap.is_some_and(|gap| gap > 0)
    }

    /// Whether the grid is whole, and `line` starts the usual gap below it.
    pub fn is_ended_by(&self, line: &str) -> bool {
        self.is_whole() && self.has_gap() && self.template.is_row_of_blanks(line)
    }

    /// Gives the grid, which must be whole, and starts again.
    pub fn take_sheet(&mut self) -> Sheet {
        let size = self.template.size();
        let mut givens = Grid::blank(size, Symbols::USUAL);
        givens.digits.copy_from_slice(&self.digits[..size * size]);
        if self.first_row == self.next_line {
            self.gap = Some(0);
        }
        self.next_line = self.numbers.last().map_or(0, |last| last + 1);
        self.clear();
        Sheet { walls: self.template.walls.clone(), ..Sheet::new(self.first_row, givens) }
    }

    /// Gives back the lines, and starts again.
    pub fn take_lines(&mut self) -> Vec<Line> {
        let lines = self.numbers.iter().zip(self.text.split_terminator('\n'));
        let lines = lines.map(|(&number, text)| Line::new(number, text)).collect();
        self.clear();
        lines
    }

    pub fn clear(&mut self) {
        self.rows = 0;
        self.text.clear();
        self.numbers.clear();
    }

    fn read_row(&mut self, line: &str) -> bool {
        let start = self.rows * self.template.size();
        !self.is_whole() && self.template.read_row(self.rows, line, &mut self.digits[start..])
    }
}
