//! Shows how each sentence of a puzzle was read.

use grizzly::Puzzle;
use serde::Serialize;

use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::Record;
use crate::request::Request;

/// Asks for a puzzle in the formal language.
#[derive(Clone, Copy, Debug)]
pub struct Translate;

/// Its text and its JSON both read back as the same puzzle.
#[derive(Debug, Serialize)]
pub struct Translated<'p> {
    puzzle: String,
    clues: Vec<ClueFields<'p>>,
}

#[derive(Debug, Serialize)]
struct ClueFields<'p> {
    number: usize,
    line: usize,
    formal: &'p str,
    /// Its sentence, or the comment of a formal clue.
    wording: Option<&'p str>,
}

impl Request<Puzzle> for Translate {
    type Record<'p> = Translated<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, _: &impl Host) -> Result<Translated<'p>, Error> {
        let fields =
            |((line, formal, wording), number)| ClueFields { number, line, formal, wording };
        let clues = puzzle.clues().zip(puzzle.clue_numbers()).map(fields).collect();
        Ok(Translated { puzzle: puzzle.formal_text(), clues })
    }
}

impl Record for Translated<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        page.write(&self.puzzle);
    }
}
