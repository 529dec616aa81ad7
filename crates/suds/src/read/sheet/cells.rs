//! From a token for each cell to digits: tells givens from a player's entries and pencil marks.

use super::symbols::{self, FROM_A, FROM_ONE, FROM_ZERO, MAX_SIZE_IN_NUMERALS};
use super::written::Sheet;
use crate::model::{BLANK, Digit, Digits, Grid, Notes, Shape, Symbols};
use crate::text::{ReadError, Token};

/// As many as a row of a 16×16 grid has, so that the two can be mistaken for each other.
pub(crate) const SMALLEST_CELLS: usize = Shape::MIN_SIZE * Shape::MIN_SIZE;

/// If no more cells than this have several digits, while many are blank, they are slips such as
/// `12` for `1`, and not pencil marks.
const MAX_MISTYPED_CELLS: usize = 2;

/// Whether `token` could be a cell of a grid of this size, in any symbols.
pub(crate) fn fits(token: Token<'_>, size: usize) -> bool {
    let content = symbols::content(token);
    if symbols::is_blank_or_x(content) || content.number().is_some_and(|number| number <= size) {
        return true;
    }
    let is_in = |first: u8| content.text.iter().all(|&c| symbols::digit(c, first, size).is_some());
    content.text.len() <= size
        && (is_in(FROM_ONE) || is_in(FROM_A) || (size > MAX_SIZE_IN_NUMERALS && is_in(FROM_ZERO)))
}

/// Whether all of `tokens` could be cells of one grid of this size.
pub(crate) fn all_fit(tokens: &[Token<'_>], size: usize) -> bool {
    let is_letter = |token: Token<'_>| matches!(token.text, [c] if c.is_ascii_alphabetic());
    tokens.iter().all(|&token| fits(token, size))
        || tokens.iter().all(|&token| is_letter(token) || symbols::is_blank(token))
}

/// Reads `size` × `size` cells.
pub(crate) fn read(tokens: &[Token<'_>], size: usize) -> Result<Sheet, ReadError> {
    check_not_bit_masks(tokens)?;
    let symbols = symbols::detect(tokens, size)?;
    let mut givens = Grid::blank(size, symbols);
    let mut notes = Notes::default();
    let mut marked = Vec::new();
    let mut blanks = 0;
    for (cell, &token) in tokens.iter().enumerate() {
        let content = symbols::content(token);
        let digits = digits(content, symbols, size)?;
        match digits.single() {
            Some(digit) if symbols::entry(token).is_some() => {
                notes.entries.resize(tokens.len(), BLANK);
                notes.entries[cell] = digit;
            }
            Some(digit) => givens.digits[cell] = digit,
            None if digits.is_empty() => blanks += 1,
            None => {
                notes.marks.resize(tokens.len(), Digits::up_to(size));
                notes.marks[cell] = digits;
                marked.push(content);
            }
        }
    }
    if (1..=MAX_MISTYPED_CELLS).contains(&marked.len()) && blanks > size {
        return Err(mistyped(marked[0], size));
    }
    Ok(Sheet { notes, ..Sheet::new(tokens[0].line.number, givens) })
}

/// Reads grids of `size` × `size` cells that follow one another.
pub(crate) fn read_all(tokens: &[Token<'_>], size: usize) -> Result<Vec<Sheet>, ReadError> {
    tokens.chunks(size * size).map(|grid| read(grid, size)).collect()
}

/// What is written in a cell: nothing, one digit, or pencil marks.
fn digits(token: Token<'_>, symbols: Symbols, size: usize) -> Result<Digits, ReadError> {
    let first = match symbols {
        Symbols::Characters { first, .. } => first,
        Symbols::Word { .. } => FROM_A,
        Symbols::Numbers => FROM_ONE,
    };
    let number = token.number();
    let is_blank_x = token.is("x") && symbols::digit_among(b'x', symbols, size).is_none();
    let is_blank_zero = number == Some(0) && first != FROM_ZERO;
    if symbols::is_blank(token) || is_blank_x || is_blank_zero {
        return Ok(Digits::NONE);
    }
    // In a large grid of characters, `12` is two pencil marks.
    let is_decimal =
        symbols == Symbols::Numbers || (first == FROM_ONE && size <= MAX_SIZE_IN_NUMERALS);
    if is_decimal
        && let Some(number) = number
        && number <= size
    {
        return Ok(Digits::only(number as Digit));
    }
    // A data frame writes a value as `4.0`.
    if first == FROM_ZERO
        && token.text.contains(&b'.')
        && number.is_some_and(|n| n < size.min(MAX_SIZE_IN_NUMERALS))
    {
        return digits(token.part(0..1), symbols, size);
    }
    if symbols == Symbols::Numbers {
        return Err(unknown_symbol(token, symbols, size));
    }
    let mut digits = Digits::NONE;
    for &c in token.text {
        match symbols::digit_among(c, symbols, size) {
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            _ => return Err(unknown_symbol(token, symbols, size)),
        }
    }
    Ok(digits)
}

/// Programs keep a digit as one bit of a number, and those numbers could pass for pencil marks.
fn check_not_bit_masks(tokens: &[Token<'_>]) -> Result<(), ReadError> {
    let is_mask = |token: &Token<'_>| match token.number() {
        Some(number) => number == 0 || number.is_power_of_two(),
        None => symbols::is_blank(*token),
    };
    // A grid in decimal numbers may have a 16, but nothing larger that is a power of two.
    let has_large = tokens.iter().any(|token| token.number() > Some(Shape::MAX_SIZE));
    if !has_large || !tokens.iter().all(is_mask) {
        return Ok(());
    }
    let help = "write each digit itself, and 0 for a blank";
    Err(tokens[0].line.trimmed().error("these numbers look like bit masks").with_help(help))
}

fn unknown_symbol(token: Token<'_>, symbols: Symbols, size: usize) -> ReadError {
    let lowest = symbols.name(1);
    let highest = symbols.name(size as Digit);
    let message = format!("`{}` is not a symbol of this {size}×{size} grid", token.written());
    let help = format!("its symbols run from {lowest} to {highest}, and a blank is `.`");
    token.error(message).with_help(help)
}

fn mistyped(token: Token<'_>, size: usize) -> ReadError {
    let message = format!("`{}` is not one of this grid's {size} symbols", token.written());
    let help = "if these are pencil marks, write them in the other empty cells too";
    token.error(message).with_help(help)
}
