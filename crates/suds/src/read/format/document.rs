//! The lines of one JSON value, XML text or row of a table.

use std::ops::Range;

use dlx_core::Diagnostic;

use crate::text::{ReadError, floor_char_boundary};

pub(super) struct Document {
    /// Each line, with a line end.
    pub text: String,
    /// The number of the first line, from 1.
    pub first_line: usize,
    line_starts: Vec<usize>,
}

impl Document {
    pub fn new(first_line: usize) -> Self {
        Self { text: String::new(), first_line, line_starts: Vec::new() }
    }

    pub fn add(&mut self, line: &str) {
        self.line_starts.push(self.text.len());
        self.text.push_str(line);
        self.text.push('\n');
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// Each line, after its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.text.split_terminator('\n'))
    }

    /// The number of the line that has this byte.
    pub fn line_at(&self, offset: usize) -> usize {
        self.first_line + self.index_at(offset)
    }

    /// The first byte of a line, counted from 0.
    pub fn start_of_line(&self, index: usize) -> usize {
        self.line_starts.get(index).copied().unwrap_or(self.text.len())
    }

    /// An error at the part of `place` that is on its first line.
    pub fn error(&self, place: Range<usize>, message: impl Into<String>) -> ReadError {
        let index = self.index_at(place.start);
        let line_start = self.start_of_line(index);
        let line = &self.text[line_start..self.start_of_line(index + 1) - 1];
        let within = |offset: usize| floor_char_boundary(line, offset - line_start);
        let span = within(place.start)..within(place.end);
        ReadError::new(self.first_line + index, line, Diagnostic::new(span, message))
    }

    /// Moves an error about the text of a value to where that text stands, within `place`.
    pub fn locate(&self, error: &ReadError, place: Range<usize>) -> ReadError {
        let span = error.diagnostic().span();
        let exact = match self.text[place.clone()].find(error.text()) {
            Some(at) if !span.is_empty() => {
                place.start + at + span.start..place.start + at + span.end
            }
            _ => place,
        };
        error.moved(|message| self.error(exact, message))
    }

    fn index_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) - 1
    }
}
