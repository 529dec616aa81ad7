//! Reads a logic puzzle, and tells the page what it holds.

use commands::Error;
use commands::grid::{Entries, Entry};
use commands::input::Splitter;
use dlx_core::Diagnostic;
use grizzly::{Puzzle, Squares};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::marks::is_playable;
use crate::fault::{Fault, Note, Reply};
use crate::text::clean;
use crate::worker::sent;

#[derive(Serialize, Tsify)]
pub struct LogicPuzzle {
    story: String,
    categories: Vec<Category>,
    clues: Vec<Clue>,
    /// A puzzle has none if it has only one category, or is too large to play on a screen.
    staircase: Option<Staircase>,
    warnings: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub struct Category {
    name: Option<String>,
    symbols: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Clue {
    /// What steps call it.
    number: usize,
    line: usize,
    /// Its sentence, or else the formal clue.
    words: String,
    formal: String,
    /// What it was taken to mean, in plain English, unless that is too involved.
    reading: Option<String>,
}

/// The squares are numbered line by line, and each category `down` meets one fewer `across`.
#[derive(Serialize, Tsify)]
pub struct Staircase {
    across: Vec<usize>,
    down: Vec<usize>,
    squares: usize,
}

/// One puzzle of a text, with the entry that later errors point into.
pub struct Read {
    entry: Entry,
    pub puzzle: Puzzle,
}

#[wasm_bindgen(js_name = readLogic)]
pub fn read_logic(text: &str) -> Reply<LogicPuzzle> {
    let mut entries = entries(text)?.into_iter();
    let read = Read::of(entries.next().expect("a text has an entry, if only an empty one"))?;
    let mut warnings = notes(&read.entry, read.puzzle.warnings());
    if let Some(second) = entries.next() {
        let message = "another puzzle starts here; only the first is played, but all are printed";
        warnings.push(Note::on_line(second.line, message));
    }
    let puzzle = &read.puzzle;
    let category = |(name, symbols): (Option<&str>, &[String])| Category {
        name: name.map(str::to_owned),
        symbols: symbols.to_vec(),
    };
    let squares = Squares::of(puzzle);
    let staircase = is_playable(&squares).then(|| Staircase {
        across: squares.across(),
        down: squares.down(),
        squares: squares.count(),
    });
    Ok(sent(&LogicPuzzle {
        story: puzzle.story().to_owned(),
        categories: puzzle.category_names().zip(puzzle.symbols()).map(category).collect(),
        clues: read.clues(),
        staircase,
        warnings,
    }))
}

pub fn entries(text: &str) -> Result<Vec<Entry>, Fault> {
    Ok(Entries::split(&clean(text)?.text))
}

impl Read {
    pub fn first(text: &str) -> Result<Self, Fault> {
        Self::of(entries(text)?.swap_remove(0))
    }

    pub fn of(entry: Entry) -> Result<Self, Fault> {
        let puzzle = entry.read().map_err(|error| fault(&entry, error))?;
        Ok(Self { entry, puzzle })
    }

    pub fn fault(&self, error: Error) -> Fault {
        fault(&self.entry, error)
    }

    fn clues(&self) -> Vec<Clue> {
        let puzzle = &self.puzzle;
        let numbered = puzzle.clues().zip(puzzle.clue_numbers());
        let worded = puzzle.sentences().zip(puzzle.readings());
        let mut clues = Vec::new();
        for (((line, formal, _), number), (sentence, reading)) in numbered.zip(worded) {
            clues.push(Clue {
                number,
                line: line_in_text(&self.entry, line),
                words: sentence.map_or_else(|| formal.to_owned(), Into::into),
                formal: formal.to_owned(),
                reading,
            });
        }
        clues
    }
}

fn fault(entry: &Entry, error: Error) -> Fault {
    match error {
        Error::BadInput(errors) if !errors.is_empty() => Fault::at(notes(entry, &errors)),
        other => other.into(),
    }
}

fn notes(entry: &Entry, diagnostics: &[Diagnostic]) -> Vec<Note> {
    let mut notes = Note::all(&entry.input(""), diagnostics);
    for note in &mut notes {
        note.line = line_in_text(entry, note.line);
    }
    notes
}

/// A puzzle in a JSON record has lines of its own, which the text does not show.
fn line_in_text(entry: &Entry, line: usize) -> usize {
    if entry.is_json { entry.line } else { line }
}
