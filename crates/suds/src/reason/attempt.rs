//! A puzzle, and apart from it what a player has written.

use crate::model::{BLANK, Cell, Digits, Grid, Picture, Placement};
use crate::puzzle::Puzzle;
use crate::read::Answer;
use crate::text::ReadError;

/// How far a player has got with a puzzle, rightly or not.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// What is beyond doubt: the rules, the givens, and any pencil marks that are the setter's.
    pub(super) puzzle: Puzzle,
    /// The entries and then the pencil marks, each in the order of the cells.
    pub(super) notes: Vec<Note>,
}

/// What a player has written in one cell.
#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    /// It may stand in place of a given.
    Entry(Placement),
    Marks(Cell, Digits),
}

impl Attempt {
    /// Takes the entries and the pencil marks that were read with `puzzle` for the player's.
    pub fn within(puzzle: &Puzzle) -> Self {
        Self::of(Puzzle { notes: None, ..puzzle.clone() }, &puzzle.state(), puzzle.marks())
    }

    /// Takes `answer` for the player's grid, with or without the givens. The pencil marks of
    /// `puzzle` are then the setter's. It fails if the answer was not read, or is of another size.
    pub fn new(puzzle: &Puzzle, answer: &Answer) -> Result<Self, ReadError> {
        let grid = answer.grid.as_ref().map_err(ReadError::clone)?;
        if let Some(reason) = puzzle.other_size(grid) {
            return Err(ReadError::at_line(answer.line, &reason));
        }
        let symbols = puzzle.givens.symbols;
        let marks = grid.respelt_marks(&answer.marks, symbols);
        Ok(Self::of(puzzle.clone(), &grid.respelt(symbols), &marks))
    }

    /// Whether the player has entered any digit.
    pub fn has_entries(&self) -> bool {
        self.entries().next().is_some()
    }

    /// `marks` has an item for every cell, or is empty.
    pub(super) fn of(puzzle: Puzzle, grid: &Grid, marks: &[Digits]) -> Self {
        let geometry = puzzle.geometry();
        let is_entry = |&Placement { cell, digit }: &Placement| puzzle.givens.get(cell) != digit;
        let mut notes: Vec<Note> = grid.placements().filter(is_entry).map(Note::Entry).collect();
        for (cell, &digits) in geometry.cells().zip(marks) {
            let is_open = grid.get(cell) == BLANK && puzzle.givens.get(cell) == BLANK;
            if is_open && digits != geometry.digits() {
                notes.push(Note::Marks(cell, digits));
            }
        }
        Self { puzzle, notes }
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Placement> {
        self.notes.iter().filter_map(|note| match *note {
            Note::Entry(entry) => Some(entry),
            Note::Marks(..) => None,
        })
    }

    /// The puzzle that is left if the first `count` notes are right.
    pub(super) fn trusting(&self, count: usize) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        for &note in &self.notes[..count] {
            match note {
                Note::Entry(Placement { cell, digit }) => puzzle.givens.set(cell, digit),
                Note::Marks(cell, digits) => puzzle.restrict(cell, digits),
            }
        }
        puzzle
    }

    /// The puzzle that is left if every note is right.
    pub(super) fn state(&self) -> Puzzle {
        self.trusting(self.notes.len())
    }

    /// The grid as the player has it, with the candidates that are left at sight.
    pub(super) fn picture(&self) -> Picture {
        let state = self.state();
        let mut picture = Picture::of_grid(state.givens.clone());
        picture.candidates = state.rules.constraints.candidates_at_sight(&state.givens);
        for cell in state.geometry().cells() {
            picture.candidates[cell] &= state.allowed(cell);
        }
        picture
    }
}

impl Note {
    pub fn fits(self, solution: &Grid) -> bool {
        match self {
            Self::Entry(Placement { cell, digit }) => solution.get(cell) == digit,
            Self::Marks(cell, digits) => digits.contains(solution.get(cell)),
        }
    }
}
