//! A short cut for collections: reads a grid that has the very layout of the one before.
//!
//! Trying every way to cut a block is some fifty times as slow. The lines are kept meanwhile, and
//! at the first that does not fit they are all read the general way.

use super::template::Template;
use crate::model::{BLANK, CLASSIC_CELLS, Digit, Grid, Symbols};
use crate::read::sheet::Sheet;
use crate::text::Line;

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
}

impl Repeat {
    pub fn new(template: Template) -> Self {
        let digits = [BLANK; CLASSIC_CELLS];
        Self { template, digits, rows: 0, first_row: 0, text: String::new(), numbers: Vec::new() }
    }

    /// Takes a line if it is what the layout has next, and says whether it did.
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        if self.numbers.len() == MAX_LINES {
            return false;
        }
        if self.read_row(line) {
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

    pub fn is_whole(&self) -> bool {
        self.rows == self.template.size()
    }

    /// Whether a further line could show that the first was no row, but a frame or column labels.
    pub fn is_provisional(&self) -> bool {
        let first_row = &self.digits[..self.template.size()];
        let is_blank = first_row.iter().all(|&digit| digit == BLANK);
        let counts_up = first_row.iter().zip(1..).all(|(&digit, label)| digit == label);
        (is_blank && self.template.has_bare_blanks()) || counts_up
    }

    /// Gives the grid, which must be whole, and starts again.
    pub fn take_sheet(&mut self) -> Sheet {
        let size = self.template.size();
        let mut givens = Grid::blank(size, Symbols::USUAL);
        givens.digits.copy_from_slice(&self.digits[..size * size]);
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
