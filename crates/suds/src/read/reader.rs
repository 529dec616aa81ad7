//! The public ways to read: a [`Reader`]'s settings, input and output, and [`Puzzle::parse`].

use super::fast_path;
use super::state::{Previous, Reader, Record, Section};
use crate::model::Shape;
use crate::puzzle::Puzzle;
use crate::rule::{self, SharedRules, Variant};
use crate::text::{Line, ReadError};

impl Puzzle {
    /// Reads a text that holds one puzzle.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let mut records = Reader::new().read(text).into_iter();
        let first = records.next().expect("a text without a puzzle gives an error");
        let puzzle = first.puzzle?;
        let Some(second) = records.next() else { return Ok(puzzle) };
        // A bad record's own error says more than that it is there.
        second.puzzle?;
        let line_text = text.lines().nth(second.line - 1).unwrap_or_default();
        let line = Line::new(second.line, line_text);
        Err(line.whole().error("a second puzzle starts here, but one was expected"))
    }
}

impl Reader {
    /// A reader that takes each puzzle's size and rules from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// An example of each kind of rule line, for a help text.
    #[doc(hidden)]
    pub fn rule_examples() -> Vec<String> {
        rule::line_examples()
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
    /// What follows a grid then cannot spoil it: a tenth row is a bad record of its own. A stray
    /// line between one-line puzzles is a bad record too, so that answers stay in step with their
    /// input.
    pub fn streaming(self) -> Self {
        Self { streaming: true, ..self }
    }

    /// Reads a whole text. If it has no puzzle, the one record says so.
    pub fn read(mut self, text: &str) -> Vec<Record> {
        for line in text.lines() {
            self.push(line);
        }
        self.finish();
        self.ready.into()
    }

    /// Takes the next line, without its line end.
    #[inline]
    pub fn push(&mut self, line: &str) {
        self.line_number += 1;
        if self.is_in_classic_run()
            && let Some(puzzle) = fast_path::read(line.as_bytes())
        {
            self.emit(self.line_number, Ok(puzzle));
        } else {
            self.interpret(Line::new(self.line_number, line));
        }
    }

    /// Says that the text has ended.
    pub fn finish(&mut self) {
        self.close_block();
        let is_empty_stream = self.streaming && self.notes.is_empty();
        if !self.any_record && !is_empty_stream {
            let notes = std::mem::take(&mut self.notes);
            self.accept(self.read_notes(&notes));
        }
        if !self.rules_used
            && let Some(error) = self.rule_lines.stranded()
        {
            // The rule was probably meant for the puzzle above, so that must not be solved.
            self.held.take_if(|held| held.puzzle.is_ok());
            self.emit(error.line(), Err(error));
        }
        if let Some(record) = self.held.take() {
            self.ready.push_back(record);
        }
    }

    /// Takes out the records that are complete.
    pub fn records(&mut self) -> impl Iterator<Item = Record> {
        self.ready.drain(..)
    }

    /// Whether this line follows a one-line puzzle under classic rules. Then no block is open and
    /// no rule is pending, so another such puzzle has only to be emitted.
    #[inline]
    fn is_in_classic_run(&self) -> bool {
        self.previous == Previous::Record
            && self.section == Section::None
            && matches!(self.rules, Some(SharedRules::Classic))
    }
}
