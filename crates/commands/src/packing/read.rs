//! Reads a puzzle, which is a whole file.

use polly::Puzzle;

use crate::error::Error;
use crate::input::Splitter;

/// Reads a puzzle, and reports its first few errors at once.
pub fn read(text: &str) -> Result<Puzzle, Error> {
    Puzzle::parse(text).map_err(Error::BadInput)
}

/// Joins the lines of a stream into its one puzzle's text.
#[derive(Default)]
pub struct WholeText(String);

impl Splitter for WholeText {
    type Item = String;

    fn push(&mut self, line: &str, _: &mut Vec<String>) {
        // A text that is past the limit is refused, whatever else it has.
        if self.0.len() <= Puzzle::MAX_TEXT {
            self.0.extend([line, "\n"]);
        }
    }

    fn finish(self, texts: &mut Vec<String>) {
        texts.push(self.0);
    }
}
