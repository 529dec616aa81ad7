//! Whether the words after a name are such as only a rule has.
//!
//! Many rules have everyday names, so `Sum: 45`, `Minimum: 17 clues` and a row labelled `X:` are
//! told from rules by what follows the colon.

use crate::model::Offset;
use crate::rule::{DIAGONALS, SIDES, cell_coordinates};
use crate::text::Token;

/// One cell may be named in a note, but a rule joins several.
pub(super) const MIN_CELLS: usize = 2;
/// A number and two cells, in a notation such as `A1`.
const MIN_CODES: usize = 3;
/// A longer word may be a puzzle: a 4×4 one has 16 characters.
pub(super) const LONGEST_ARGUMENT: usize = 15;
/// An outside clue has three words, and a slip may add one.
const MOST_WORDS_IN_CLUE: usize = 4;

/// The words after a name.
#[derive(Clone, Copy)]
pub(super) struct Form<'w>(pub &'w [Token<'w>]);

impl<'w> Form<'w> {
    pub fn cell_count(self) -> usize {
        self.parts().filter_map(cell_coordinates).count()
    }

    /// Whether there are at least so many cells, and besides them only numbers. A step of a proof
    /// has words too.
    pub fn lists_cells(self, min_cells: usize) -> bool {
        self.has_only_cells(min_cells) && !self.has_relation()
    }

    /// Whether it lists cells as the end of `thermo = r1c1 r1c2` does, with no relation among them.
    pub fn is_assigned_cells(self) -> bool {
        let is_plain = |first: &Token<'_>| !has_relation(&first.line.ascii[first.at..]);
        self.has_only_cells(MIN_CELLS) && self.0.first().is_some_and(is_plain)
    }

    fn has_only_cells(self, min_cells: usize) -> bool {
        let numbers = self.parts().filter_map(|part| part.number()).count();
        let cells = self.cell_count();
        cells >= min_cells && cells + numbers == self.parts().count()
    }

    /// Whether it is just like `8 left 3` or `12 r1c3 DL`.
    pub fn is_outside_clue(self) -> bool {
        let &[clue, place, last] = self.0 else { return false };
        let is_beside_line = is_any(place, &SIDES) && last.number().is_some();
        let is_on_diagonal = cell_coordinates(place).is_some() && is_any(last, &DIAGONALS);
        clue.number().is_some() && (is_beside_line || is_on_diagonal)
    }

    /// Whether it is meant as the arguments of a rule, with or without a slip.
    pub fn resembles_arguments(self) -> bool {
        let starts_with_figure = self.0.first().is_some_and(has_figure);
        let has_place = self.cell_count() > 0 && starts_with_figure && !self.has_relation();
        self.cell_count() >= MIN_CELLS || has_place || self.resembles_outside_clue()
    }

    /// Whether every word is short and has a figure, as in `15 A1 A2`.
    pub fn lists_codes(self) -> bool {
        let is_code = |word: &Token<'_>| has_figure(word) && word.text.len() <= LONGEST_ARGUMENT;
        self.0.len() >= MIN_CODES && self.0.iter().all(is_code)
    }

    fn resembles_outside_clue(self) -> bool {
        let has_side = self.0.iter().any(|&word| is_any(word, &SIDES));
        has_side && self.0.iter().any(has_figure) && self.0.len() <= MOST_WORDS_IN_CLUE
    }

    /// Whether it is a clue and a row or a column, as in `12 R3` or `12 lft 3`.
    pub fn resembles_clue_and_line(self) -> bool {
        let &[clue, .., line] = self.0 else { return false };
        let is_short = line.text.len() <= LONGEST_ARGUMENT && self.0.len() <= MOST_WORDS_IN_CLUE;
        clue.number().is_some() && has_figure(&line) && is_short
    }

    /// The words, cut at the dashes that join the cells of a line.
    fn parts(self) -> impl Iterator<Item = Token<'w>> {
        let parts = self.0.iter().flat_map(|word| word.split(|c| c == b'-'));
        parts.filter(|part| !part.text.is_empty())
    }

    fn has_relation(self) -> bool {
        self.0.first().is_some_and(|word| has_relation(&word.line.ascii))
    }
}

fn has_relation(text: &[u8]) -> bool {
    text.iter().any(|c| b"=<>".contains(c))
}

fn is_any(word: Token<'_>, directions: &[(&str, Offset)]) -> bool {
    directions.iter().any(|(name, _)| word.is(name))
}

fn has_figure(word: &Token<'_>) -> bool {
    word.text.iter().any(u8::is_ascii_digit)
}
