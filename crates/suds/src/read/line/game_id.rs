//! The game ids of Solo, in Simon Tatham's collection: `3x3:c1b5_2a4…`.
//!
//! Before the colon are the boxes and flags. After it a number is a given, a letter is so many
//! blanks, and `_` parts two numbers.

use crate::model::{BLANK, Digit, Grid, Shape, Symbols};
use crate::read::sheet::Sheet;
use crate::text::{Line, ReadError, Token};

const DIAGONALS: u8 = b'x';
const JIGSAW: u8 = b'j';
const KILLER: u8 = b'k';
/// The flags of the rules come before this one.
const DIFFICULTY: u8 = b'd';

/// The puzzle, or why it cannot be had. `None` if `word` is no game id.
pub(super) fn read(word: Token<'_>) -> Option<Result<Sheet, ReadError>> {
    let end = word.text.iter().position(|c| b":#".contains(c))?;
    let (shape, flags) = parameters(str::from_utf8(&word.text[..end]).ok()?)?;
    let description = &word.text[end + 1..];
    let is_in_description =
        |c: &u8| c.is_ascii_lowercase() || c.is_ascii_digit() || b"_,".contains(c);
    if description.is_empty() || !description.iter().all(is_in_description) {
        return None;
    }
    let refuse = |what: &str, help: &str| {
        Some(Err(word.error(format!("this game id of Tatham's Solo {what}")).with_help(help)))
    };
    if word.text[end] == b'#' {
        return refuse("has only a random seed", "copy the id that `Specific` shows in the menu");
    }
    if flags.contains(&KILLER) {
        return refuse("has cages, which are not read", "write a `cage:` line for each");
    }
    let Some(shape) = shape.filter(|_| !flags.contains(&JIGSAW)) else {
        return refuse("has regions, which are not read", "write a `regions:` line");
    };
    let Some(givens) = givens(description, shape.size()) else {
        // A puzzle may be labelled with its size, as in `4x4:1x3x…`.
        let is_labelled_puzzle =
            !description.contains(&b'_') && description.len().isqrt().pow(2) == description.len();
        if is_labelled_puzzle {
            return None;
        }
        return refuse(&format!("does not fill boxes of {shape}"), "copy the whole id");
    };
    let number = word.line.number;
    let mut sheet = Sheet::new(number, givens);
    sheet.rules.add(Line::new(number, &format!("box: {shape}")));
    if flags.contains(&DIAGONALS) {
        sheet.rules.add(Line::new(number, "variant: x"));
    }
    Some(Ok(sheet))
}

/// The boxes and the flags of `3x3x`. A jigsaw, `9j`, has no boxes.
fn parameters(text: &str) -> Option<(Option<Shape>, Vec<u8>)> {
    let (rows, rest) = leading_number(text)?;
    let (shape, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((columns, flags)) => (Some(Shape::new(rows, columns)?), flags),
        None if rest.bytes().next() == Some(JIGSAW) => (None, rest),
        None => return None,
    };
    if !flags.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit()) {
        return None;
    }
    Some((shape, flags.bytes().take_while(|&c| c != DIFFICULTY).collect()))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let figures = text.bytes().take_while(u8::is_ascii_digit).count();
    Some((text[..figures].parse().ok()?, &text[figures..]))
}

fn givens(description: &[u8], size: usize) -> Option<Grid> {
    let mut grid = Grid::blank(size, Symbols::USUAL);
    grid.digits.clear();
    for run in description.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match *run {
            [b'_'] => {}
            [letter @ b'a'..=b'z'] => grid.digits.extend((b'a'..=letter).map(|_| BLANK)),
            _ => {
                let digit: Digit = str::from_utf8(run).ok()?.parse().ok()?;
                grid.digits.push((1..=size as Digit).contains(&digit).then_some(digit)?);
            }
        }
        if grid.digits.len() > size * size {
            return None;
        }
    }
    (grid.digits.len() == size * size).then_some(grid)
}
