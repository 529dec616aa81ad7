//! A sudoku and a player's notes, in the forms in which the page keeps them.

use commands::sudoku::place_of;
use serde::{Deserialize, Serialize};
use suds::{Grid, Puzzle, ReadError, Reader, Worksheet};
use tsify::Tsify;

use crate::fault::{Fault, MOST_NOTES, Note};
use crate::text::clean;

/// A puzzle, without the player's notes.
#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// One puzzle, in any form that `suds` reads.
    pub text: String,
    /// They take the place of the text's, which the player may have mistyped. A blank is 0.
    pub givens: Vec<u8>,
    /// Whether the text's pencil marks are part of the puzzle, and not a player's.
    pub has_setters_marks: bool,
}

/// What a player has written in each cell, row by row.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Notes {
    /// A blank is 0.
    pub entries: Vec<u8>,
    /// As bits, with 1 in the lowest.
    pub marks: Vec<u32>,
}

impl Source {
    pub fn read(&self) -> Result<Puzzle, Fault> {
        let puzzle = Puzzle::parse(&clean(&self.text)?.text);
        let puzzle = puzzle.map_err(|error| Fault::at(vec![note(&error)]))?;
        let puzzle = puzzle.with_givens(&self.givens).ok_or_else(misfit)?;
        Ok(if self.has_setters_marks { puzzle } else { puzzle.without_marks() })
    }
}

impl Notes {
    pub fn of(sheet: &Worksheet<'_>) -> Self {
        Self { entries: sheet.entries(), marks: sheet.marks() }
    }

    pub fn on<'p>(&self, puzzle: &'p Puzzle) -> Result<Worksheet<'p>, Fault> {
        Worksheet::new(puzzle, &self.entries, &self.marks).ok_or_else(misfit)
    }
}

/// A worksheet with the digits of `grid`, which is some state of `puzzle`, and no pencil marks.
pub fn filled_in<'p>(puzzle: &'p Puzzle, grid: &Grid) -> Worksheet<'p> {
    let no_marks = vec![0; grid.digits().len()];
    Worksheet::new(puzzle, grid.digits(), &no_marks).expect("a puzzle's own grid fits it")
}

/// The page's number for a cell, whose `row` and `column` count from 1.
pub fn cell_at(puzzle: &Puzzle, row: usize, column: usize) -> usize {
    (row - 1) * puzzle.givens().size() + column - 1
}

fn misfit() -> Fault {
    Fault::plain("the digits that were saved with this puzzle do not fit its grid")
}

/// The puzzles of a clean text, of which there is at least one, or else all its errors.
pub fn read_all(text: &str) -> Result<Vec<Puzzle>, Fault> {
    let records = Reader::new().read(text);
    let errors = records.iter().filter_map(|record| record.puzzle.as_ref().err());
    let notes: Vec<Note> = errors.take(MOST_NOTES).map(note).collect();
    if !notes.is_empty() {
        return Err(Fault::at(notes));
    }
    Ok(records.into_iter().filter_map(|record| record.puzzle.ok()).collect())
}

fn note(error: &ReadError) -> Note {
    match place_of("", error) {
        Some(line) => Note::new(&line, error.diagnostic()),
        None => Note::on_line(error.line(), error.diagnostic().message()),
    }
}
