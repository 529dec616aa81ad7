//! Whether a line looks like a row of a grid.

use crate::model::Shape;
use crate::text::{Line, Token, is_separator, is_x};

/// The letters that may be out of place in a row, which is then still a row and has its slip named.
/// With more, the line is prose.
const MAX_SLIPS: usize = 2;

/// Whether this could be part of a grid, perhaps with a slip, and is not prose or a date.
pub(crate) fn is_row(line: &Line) -> bool {
    let letters = letters(line);
    let Some(&highest) = letters.iter().max() else {
        return !line.words().any(is_date);
    };
    let highest = usize::from(highest);
    let cells = line.ascii.iter().filter(|&&c| !is_separator(c)).count();
    // A row of n cells uses only the first n letters.
    if highest >= cells && has_capitalised_word(line) {
        return false;
    }
    let in_range = highest < line.ascii.len().min(Shape::MAX_SIZE);
    // Pencil marks repeat from cell to cell, but are in order within each.
    let are_symbols =
        in_range && (repeats(&letters) <= MAX_SLIPS || line.words().all(|word| word.ascends()));
    // Slips are outnumbered by the other cells, by two or more: `12o4` is a row, and `1st` is not.
    let others = cells - letters.len();
    let are_slips = letters.len() <= MAX_SLIPS && others >= letters.len() + 2;
    are_symbols || are_slips
}

/// The letters as numbers from 0, but for `x`, a blank, and the `u` of a player's entry, `u5`.
fn letters(line: &Line) -> Vec<u8> {
    let starts_entry = |at: usize| matches!(line.ascii[at..], [b'u', b'0'..=b'9', ..]);
    let mut letters = Vec::new();
    for (at, &c) in line.ascii.iter().enumerate() {
        if c.is_ascii_alphabetic() && !is_x(c) && !starts_entry(at) {
            letters.push(c.to_ascii_lowercase() - b'a');
        }
    }
    letters
}

/// How many of the letters have come before.
fn repeats(letters: &[u8]) -> usize {
    let distinct = letters.iter().fold(0u32, |set, letter| set | (1 << letter));
    letters.len() - distinct.count_ones() as usize
}

fn has_capitalised_word(line: &Line) -> bool {
    let mut pairs = line.ascii.windows(2);
    pairs.any(|pair| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase() && !is_x(pair[1]))
}

/// Only in this century: `25.3.1967` is a good row, but no row has both `0` and `.` as blanks.
fn is_date(word: Token<'_>) -> bool {
    let parts = word.split(|c| b".-".contains(&c));
    // A fourth part is enough to rule a date out.
    let numbers: Vec<_> = parts.take(4).map(|part| part.number()).collect();
    matches!(
        numbers[..],
        [Some(1..=31), Some(1..=31), Some(2000..=2099)]
            | [Some(2000..=2099), Some(1..=12), Some(1..=31)]
    )
}
