//! The lines that other programs print beside their puzzles.

use crate::model::{Cell, Digit};
use crate::rule::cell_coordinates;
use crate::text::Line;

/// How qqwing's remarks start, once any leading number is gone.
const QQWING: [&str; 13] = [
    "Difficulty: ",
    "No solve ",
    "Number of ",
    "Puzzle has no solution",
    "Puzzle is not possible",
    "Round: ",
    "The solution to the puzzle is",
    "There are ",
    "Time: ",
    "puzzle generated in",
    "puzzle solved in",
    "puzzles generated in",
    "puzzles solved in",
];

/// What programs print where they have no answer. A CSV file of one column has `""`.
const NO_ANSWER: [&str; 14] = [
    "none",
    "invalid",
    "no solution",
    "no answer",
    "unsolvable",
    "unsolved",
    "unsat",
    "timeout",
    "timed out",
    "failed",
    "error",
    "null",
    "n/a",
    "\"\"",
];

/// A move in a game that Simple Sudoku has saved.
pub(super) enum Move {
    /// The digit is 0 where an entry is taken out.
    Entry(Cell, Digit),
    Elimination,
}

/// Whether it is one of the remarks that qqwing prints below each puzzle.
pub(super) fn is_remark(line: &Line) -> bool {
    let text = unnumbered(line);
    QQWING.iter().any(|start| text.starts_with(start))
}

/// Whether it is a step of an explanation: it starts with a word, perhaps numbered, and names a cell.
pub(super) fn is_step(line: &Line) -> bool {
    let text = unnumbered(line);
    let mut words = line.whole().split(|c| !c.is_ascii_alphanumeric());
    text.starts_with(char::is_alphabetic) && words.any(|word| cell_coordinates(word).is_some())
}

/// `I125` enters 5 in cell 12, counted from 0. `E` and a cell start an elimination.
pub(super) fn read_move(line: &Line) -> Option<Move> {
    let (letter, figures) = line.ascii.trim_ascii().split_first()?;
    if !figures.iter().all(u8::is_ascii_digit) {
        return None;
    }
    match (letter, figures) {
        (b'I', &[tens, units, digit]) => {
            let cell = Cell(usize::from(10 * (tens - b'0') + (units - b'0')));
            Some(Move::Entry(cell, digit - b'0'))
        }
        (b'E', [_, _, _, _, _]) => Some(Move::Elimination),
        _ => None,
    }
}

/// Whether it stands in the place of an answer, as `none` does in what `suds batch` prints.
pub(super) fn says_no_answer(line: &Line) -> bool {
    let first_field = line.text.trim().split('\t').next().unwrap_or_default();
    let words = first_field.trim_end_matches(['.', '!']);
    NO_ANSWER.iter().any(|said| said.eq_ignore_ascii_case(words))
}

fn unnumbered(line: &Line) -> &str {
    let after_number = line.text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    after_number.strip_prefix('.').unwrap_or(after_number).trim_start()
}
