//! Reads puzzles under the rules that a user adds to their text.

use suds::{Puzzle, ReadError, Reader, Record, Shape, Variant};

use crate::input::{Input, Splitter};

/// What holds for every puzzle that is read, beside what its text says.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The shape of a box, or else that which the grid shows.
    pub shape: Option<Shape>,
    /// Extra rules.
    pub variants: Vec<Variant>,
}

impl Reading {
    /// A reader for one text.
    pub fn reader(&self) -> Reader {
        let mut reader = Reader::new();
        if let Some(shape) = self.shape {
            reader = reader.shape(shape);
        }
        for &variant in &self.variants {
            reader = reader.variant(variant);
        }
        reader
    }

    /// Whether a 9×9 grid with no rule lines is a classic puzzle.
    pub fn is_plain(&self) -> bool {
        self.shape.is_none() && self.variants.is_empty()
    }

    /// Reads a clean text that holds one puzzle.
    #[inline]
    pub fn one(&self, text: &str) -> Result<Puzzle, ReadError> {
        match self.classic_line(text) {
            Some(puzzle) => Ok(puzzle),
            None => self.reader().read_one(text),
        }
    }

    /// The puzzle of a text that is just a classic one on a line. Such a text needs no cleaning.
    #[inline]
    pub fn classic_line(&self, text: &str) -> Option<Puzzle> {
        let line = text.as_bytes().trim_ascii_end();
        if self.is_plain() { Puzzle::of_classic_line(line) } else { None }
    }
}

/// What `error` points into, if it is from the file `name`. Some have only a line's number.
pub fn place_of(name: &str, error: &ReadError) -> Option<Input> {
    let has_more_than_line = !error.text().is_empty() || error.diagnostic().help().is_some();
    has_more_than_line.then(|| Input {
        name: name.to_owned(),
        text: error.text().to_owned(),
        lines_before: error.line() - 1,
    })
}

impl Splitter for Reader {
    type Item = Record;

    fn push(&mut self, line: &str, records: &mut Vec<Record>) {
        Reader::push(self, line);
        records.extend(self.records());
    }

    fn push_unread(&mut self, reason: &str, records: &mut Vec<Record>) -> bool {
        Reader::push_unread(self, reason);
        records.extend(self.records());
        true
    }

    fn finish(mut self, records: &mut Vec<Record>) {
        Reader::finish(&mut self);
        records.extend(self.records());
    }
}
