//! Finds the puzzles in a text, a line at a time.
//!
//! Each line is a comment, a rule, a section's name, a whole puzzle ([`fields`]), something like a row,
//! or a note. Rows gather into a block, which [`block`] reads once it has ended.

mod block;
mod cells;
mod cut;
mod error;
mod fields;
mod labels;
mod line;
mod records;
mod rule_lines;

use std::collections::VecDeque;

pub use error::ReadError;

use crate::rules::SharedRules;
use crate::{Grid, Puzzle, Shape, Variant};
use cells::Sheet;
use line::Line;
use rule_lines::RuleLines;

/// The most lines, frames and empty ones included, that one grid can spread over.
const TALLEST: usize = 120;
/// The most lines of prose that are kept in case they hide a puzzle.
const MOST_NOTES: usize = 1000;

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
/// let records = suds::Reader::new().read("Grid 1\n..1.\n.4..\n.3..\n...2\n\nGrid 2\n..1.\n.4.\n.3..\n...2");
/// assert_eq!(records[0].puzzle.as_ref().unwrap().givens().to_line(), "..1..4...3.....2");
/// assert_eq!(records[1].puzzle.as_ref().unwrap_err().line(), 9);
/// ```
#[derive(Default)]
#[must_use]
pub struct Reader {
    shape: Option<Shape>,
    variants: Vec<Variant>,
    streaming: bool,

    lines: usize,
    block: Vec<Line>,
    rule_lines: RuleLines,
    /// Whether a puzzle has used `rule_lines`, so that they end with this run of one-line puzzles.
    rules_used: bool,
    /// The last rules that were built, while they still apply.
    rules: Option<SharedRules>,
    section: Section,
    previous: Previous,
    /// The notes since the last record.
    notes: Vec<Line>,
    /// Whether the first puzzle had a title, so that others may.
    titled: bool,
    /// The givens of the last puzzle.
    last: Option<Grid>,
    any_record: bool,
    /// A record that later lines may yet change.
    held: Option<Record>,
    ready: VecDeque<Record>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    None,
    Puzzle,
    State,
    Other,
}

/// What the line before was.
#[derive(Clone, Copy, Default, PartialEq)]
enum Previous {
    #[default]
    Other,
    Record,
    /// A note, straight after a one-line puzzle.
    Stray,
}

impl Puzzle {
    /// Reads a text that holds one puzzle.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let mut records = Reader::new().read(text).into_iter();
        let first = records.next().expect("a text without a puzzle gives an error").puzzle?;
        let Some(second) = records.next() else { return Ok(first) };
        let line = Line::new(second.line, text.lines().nth(second.line - 1).unwrap_or_default());
        second.puzzle.and_then(|_| {
            Err(line.whole().error("a second puzzle starts here, but one was expected"))
        })
    }
}

impl Reader {
    /// A reader that takes each puzzle's size and rules from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads only grids with these boxes.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// Adds a variant to every puzzle.
    pub fn variant(mut self, variant: Variant) -> Self {
        self.variants.push(variant);
        self
    }

    /// Gives each record as soon as its last line is pushed, and holds a bounded amount of text.
    ///
    /// What follows a grid then cannot spoil it: a tenth row is a bad record of its own. A stray line
    /// between one-line puzzles is a bad record too, so that answers stay in step with their input.
    pub fn streaming(self) -> Self {
        Self { streaming: true, ..self }
    }

    /// Reads a whole text. If it has no puzzle, the one record says so.
    pub fn read(mut self, text: &str) -> Vec<Record> {
        text.lines().for_each(|line| self.push(line));
        self.finish();
        self.ready.into()
    }

    /// Takes the next line, without its line end.
    #[inline]
    pub fn push(&mut self, line: &str) {
        self.lines += 1;
        let in_run = self.previous == Previous::Record && self.section == Section::None;
        match (&self.rules, fields::usual(line.as_bytes())) {
            (Some(SharedRules::Classic), Some(puzzle)) if in_run => {
                self.emit(self.lines, Ok(puzzle))
            }
            _ => self.interpret(Line::new(self.lines, line)),
        }
    }

    /// Says that the text has ended.
    pub fn finish(&mut self) {
        self.close_block();
        if !self.any_record && (!self.streaming || !self.notes.is_empty()) {
            let notes = std::mem::take(&mut self.notes);
            self.accept(self.last_resort(&notes));
        }
        if let Some(error) = self.rule_lines.stranded().filter(|_| !self.rules_used) {
            // The rule was probably meant for the puzzle above it, which must not be solved without.
            self.held.take_if(|held| held.puzzle.is_ok());
            self.emit(error.line(), Err(error));
        }
        self.ready.extend(self.held.take());
    }

    /// Takes out the records that are complete.
    pub fn records(&mut self) -> impl Iterator<Item = Record> {
        self.ready.drain(..)
    }

    fn interpret(&mut self, line: Line) {
        if line.is_comment() {
            return;
        }
        let previous = std::mem::take(&mut self.previous);
        if line.is_blank() {
            return self.gap(line);
        } else if let Some(name) = line.section() {
            self.close_block();
            self.section = match &name[..] {
                b"puzzle" => Section::Puzzle,
                _ if self.section == Section::None => Section::None,
                b"state" => Section::State,
                _ => Section::Other,
            };
            return self.note(line);
        } else if self.section == Section::Other {
            return;
        }
        if RuleLines::default().take(&line) {
            self.close_block();
            self.end_rules();
        }
        if !self.rules_used && self.rule_lines.take(&line) {
            self.rules = None;
            return;
        }
        let sizes: Vec<usize> = self.shapes().iter().map(|shape| shape.size()).collect();
        let (found, row) = (fields::read(&line, &sizes), line.without_lead());
        let is_row = row.is_row();
        let whole = match &found {
            // A line of dots may be part of a frame.
            _ if !line.has_value()
                && (!self.block.is_empty() || found.is_err() && line.ascii.len() < 60) =>
            {
                false
            }
            Ok(sheets) => {
                sheets.first().is_some_and(|sheet| !is_row || !self.may_be_row(sheet, previous))
            }
            // Else it may be the first part of a puzzle whose line was wrapped.
            Err(_) => {
                self.streaming
                    || previous == Previous::Record
                    || !is_row
                    || line.words().count() > 1
                    || self.block.iter().any(|line| line.ascii.len() > 60)
            }
        };
        if whole {
            self.close_block();
            if previous == Previous::Stray
                && self.streaming
                && !self.titled
                && let Some(stray) = self.notes.pop()
            {
                self.accept(Err(stray
                    .whole()
                    .trimmed()
                    .error("there is no puzzle on this line")
                    .with_help("start a note with `#`")));
            } else if previous == Previous::Other {
                self.end_rules();
            }
            // The line itself may say that it is a solution.
            self.notes.push(line);
            self.accept(found);
            self.previous = Previous::Record;
        } else if is_row {
            self.add_row(row, previous);
        } else {
            self.close_block();
            self.note(line);
            if previous == Previous::Record {
                self.previous = Previous::Stray;
            }
        }
    }

    fn shapes(&self) -> Vec<Shape> {
        self.shape.map_or_else(
            || Shape::USUAL_SIZES.into_iter().filter_map(Shape::of_size).collect(),
            |shape| vec![shape],
        )
    }

    /// Whether a 4×4 puzzle on one line could as well be a row of a 16×16 grid.
    fn may_be_row(&self, sheet: &Sheet, previous: Previous) -> bool {
        let digits = &sheet.givens.digits;
        let repeats =
            (1..=4).any(|digit| digits.iter().filter(|&&other| other == digit).count() > 1);
        let large = |line: &Line| {
            line.ascii.iter().any(|&c| c.is_ascii_alphanumeric() && c > b'4' && c | 32 != b'x')
        };
        digits.len() == 16
            && self.shape.is_none()
            && previous != Previous::Record
            && (!repeats || self.block.iter().any(large))
    }

    fn add_row(&mut self, row: Line, previous: Previous) {
        // After a one-line puzzle, this is another that was cut short, unless it starts a grid.
        let starts_grid = || block::best(std::slice::from_ref(&row), &self.shapes()).is_some();
        let cut_short = previous == Previous::Record && row.has_value() && !starts_grid();
        self.block.push(row);
        if cut_short && self.streaming {
            let line = self.block.pop().expect("it was just pushed");
            let cells = line.words().map(|word| word.text.len()).max().unwrap_or(0);
            self.accept(Err(fields::wrong_count(
                line.whole().trimmed(),
                cells,
                &[self.last.as_ref().map_or(9, Grid::size)],
            )));
            self.previous = Previous::Record;
        } else if self.streaming && self.block.len() >= 4 {
            let reading = block::best(&self.block, &self.shapes());
            let ends = |reading: block::Reading| {
                !reading.is_partial()
                    && (!reading.provisional
                        || (reading.sheets.is_ok() && self.block.len() > TALLEST))
            };
            if reading.is_some_and(ends) || self.block.len() > 2 * TALLEST {
                self.close_block();
            }
        }
    }

    /// An empty line ends a block, unless it lies within a grid.
    fn gap(&mut self, line: Line) {
        let reading = self.block.last().and_then(|_| block::best(&self.block, &self.shapes()));
        let complete = reading.as_ref().is_some_and(|reading| reading.sheets.is_ok());
        let begun =
            cut::is_spaced(&self.block) || reading.as_ref().is_some_and(block::Reading::is_partial);
        let goes_on = begun && !complete && self.block.len() <= TALLEST;
        if !goes_on {
            self.close_block();
        }
        // A row of spaces may be the first of a grid.
        if goes_on || (reading.is_none() && line.ascii.len() >= 4) {
            self.block.push(line);
        }
    }

    fn close_block(&mut self) {
        let lines = std::mem::take(&mut self.block);
        for part in block::parts(&lines, &self.shapes()) {
            self.read_block(part);
        }
    }

    fn read_block(&mut self, lines: &[Line]) {
        match block::close(lines, &self.shapes(), self.last.as_ref().map(Grid::size)) {
            Ok(sheets) if sheets.is_empty() => {
                lines.iter().for_each(|line| self.note(line.clone()))
            }
            found => {
                self.end_rules();
                self.accept(found);
                self.end_rules();
            }
        }
    }

    fn note(&mut self, line: Line) {
        self.titled |= !self.any_record && !line.ascii.iter().any(|c| cut::DELIMITERS.contains(c));
        if self.notes.len() == MOST_NOTES || self.any_record && self.notes.len() > 2 {
            // Some are lost, so the rest must not be read as a puzzle.
            self.notes = vec![Line::new(line.number, "")];
        }
        self.notes.push(line);
    }

    /// With no layout to see, every digit and dot is a cell.
    fn last_resort(&self, notes: &[Line]) -> Result<Vec<Sheet>, ReadError> {
        let count = notes.iter().map(Line::digits_and_dots).sum();
        let size = self.shape.map_or(9, Shape::size);
        match notes.first() {
            Some(first) if count > 0 && !first.text.is_empty() => {
                let sheets = fields::digits_and_dots(notes).filter(|_| size == 9);
                sheets.ok_or_else(|| {
                    fields::wrong_count(block::odd_line(notes).whole().trimmed(), count, &[size])
                })
            }
            _ => Err(self.rule_lines.stranded().unwrap_or_else(|| {
                let error = notes
                    .last()
                    .cloned()
                    .unwrap_or_else(|| Line::new(1, ""))
                    .whole()
                    .error("found no sudoku");
                error.with_help(format!(
                    "a sudoku is {} cells: a digit for each given, and `.` or `0` for each blank",
                    size * size
                ))
            })),
        }
    }
}
