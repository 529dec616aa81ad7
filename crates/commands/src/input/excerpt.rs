//! The part of an input that a message shows.

use std::ops::Range;

use codespan_reporting::files::{self, Files};

use super::named::Input;

/// The most characters shown on each side of a place, and of the place itself: a whole one-line
/// sudoku, but not a line of megabytes.
const CONTEXT: usize = 90;

/// The part of one line that is around a place, posing as a whole file.
pub(super) struct Excerpt<'i> {
    name: &'i str,
    text: String,
    /// Where the place is in `text`.
    pub place: Range<usize>,
    /// Where it is in the file, from 1.
    pub line: usize,
    pub column: usize,
}

impl<'i> Excerpt<'i> {
    /// Of a span of several lines, only the first is shown.
    pub fn new(input: &'i Input, span: Range<usize>) -> Self {
        let (head, tail) = input.text.split_at(span.start);
        let line = input.lines_before + head.matches('\n').count() + 1;
        let before = head.rsplit('\n').next().unwrap_or_default();
        let rest = tail.split('\n').next().unwrap_or_default();
        let (inside, after) = rest.split_at(span.len().min(rest.len()));
        let column = before.chars().count() + 1;

        let mut text = end_of(before);
        let start = text.len();
        text += &start_of(inside);
        let place = start..text.len();
        text += &start_of(after);
        Self { name: &input.name, text, place, line, column }
    }
}

fn start_of(text: &str) -> String {
    let mut characters = text.chars();
    let mut shown: String = characters.by_ref().take(CONTEXT).map(harmless).collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}

fn end_of(text: &str) -> String {
    let cut = text.chars().count().saturating_sub(CONTEXT);
    let mut shown = String::from(if cut > 0 { "…" } else { "" });
    shown.extend(text.chars().skip(cut).map(harmless));
    shown
}

/// A control code could take over the terminal.
fn harmless(c: char) -> char {
    if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c }
}

impl<'a> Files<'a> for Excerpt<'_> {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<&'a str, files::Error> {
        Ok(self.name)
    }

    fn source(&'a self, (): ()) -> Result<&'a str, files::Error> {
        Ok(&self.text)
    }

    fn line_index(&'a self, (): (), _byte: usize) -> Result<usize, files::Error> {
        Ok(0)
    }

    fn line_range(&'a self, (): (), _line: usize) -> Result<Range<usize>, files::Error> {
        Ok(0..self.text.len())
    }

    fn line_number(&'a self, (): (), _line: usize) -> Result<usize, files::Error> {
        Ok(self.line)
    }

    fn column_number(&'a self, (): (), _line: usize, _byte: usize) -> Result<usize, files::Error> {
        Ok(self.column)
    }
}
