//! Whether a line looks like a row of a grid.

use std::ops::Range;

use crate::model::Shape;
use crate::text::{BLANKS, Line, Token, is_separator, is_x};

/// The letters that may be out of place in a row, which is then still a row and has its slip named.
/// With more, the line is prose.
const MAX_SLIPS: usize = 2;

/// A number in a title may run to millions.
const MAX_FIGURES: usize = 7;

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

/// Whether a line that is no row by itself may be one among other rows: it has cells and then
/// words, or cells in other symbols.
pub(crate) fn may_hold_row(line: &Line, sizes: &[usize]) -> bool {
    runs_of_cells(line).iter().any(Run::is_like_row)
        || is_in_other_symbols(line, sizes)
        || line.mentions("===")
}

/// The line without the words on either side of its cells, if just one run of them is like a row.
pub(crate) fn without_words(line: &Line) -> Line {
    let runs = runs_of_cells(line);
    let mut rows = runs.iter().filter(|run| run.is_like_row());
    match (rows.next(), rows.next()) {
        (Some(run), None) => line.only(run.place.clone()),
        _ => line.clone(),
    }
}

/// Words of digits and blanks, with no other word between them.
struct Run {
    place: Range<usize>,
    words: usize,
    cells: usize,
    has_blank: bool,
}

impl Run {
    /// As opposed to a number.
    fn is_like_row(&self) -> bool {
        let is_set_apart = self.words == self.cells;
        let is_too_long_for_number = self.cells > MAX_FIGURES;
        self.cells >= Shape::MIN_SIZE && (self.has_blank || is_set_apart || is_too_long_for_number)
    }
}

fn runs_of_cells(line: &Line) -> Vec<Run> {
    let is_cell = |c: &u8| c.is_ascii_digit() || BLANKS.contains(c);
    let words: Vec<Token<'_>> = line.words().collect();
    let mut runs = Vec::new();
    for words in words.split(|&word| !word.text.iter().all(is_cell) || is_date(word)) {
        let (Some(first), Some(last)) = (words.first(), words.last()) else { continue };
        let text = || words.iter().flat_map(|word| word.text);
        runs.push(Run {
            place: first.at..last.range().end,
            words: words.len(),
            cells: text().count(),
            has_blank: text().any(|c| BLANKS.contains(c)),
        });
    }
    runs
}

/// Whether it has just a row's characters, and its letters are of one case, as those of a word
/// puzzle are, or a letter that is typed for a blank.
fn is_in_other_symbols(line: &Line, sizes: &[usize]) -> bool {
    let cells = line.ascii.iter().filter(|&&c| !is_separator(c)).count();
    let has_capital = line.ascii.iter().any(|&c| c.is_ascii_uppercase() && !is_x(c));
    let has_small = line.ascii.iter().any(|&c| c.is_ascii_lowercase() && !is_x(c));
    let mut lengths = line.words().map(|word| word.text.len());
    let first_length = lengths.next();
    let is_evenly_grouped = lengths.all(|length| Some(length) == first_length);
    sizes.contains(&cells) && has_capital != has_small && is_evenly_grouped
}
