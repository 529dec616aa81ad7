//! Works out which symbols a grid is written in: `1-9A-G`, `0-F`, letters or decimal numbers.

use std::collections::HashSet;

use crate::model::{Digit, Digits, Symbols};
use crate::text::{BLANKS, ReadError, Token};

/// The index in `0-9A-Z` at which the symbols `0-F` start.
pub(crate) const FROM_ZERO: u8 = 0;
/// Likewise for `1-9A-G`.
pub(crate) const FROM_ONE: u8 = 1;
/// Likewise for `A-P`.
pub(crate) const FROM_A: u8 = Symbols::FIRST_LETTER;
/// A larger grid needs letters, a 0 or numbers of two figures.
pub(crate) const MAX_SIZE_IN_NUMERALS: usize = 9;

/// The number of letters.
const ALPHABET: usize = 26;
/// A value has at most two figures. A longer number is pencil marks.
const MAX_NUMBER: usize = 99;
/// With more letters than this for each numeral, the numerals are slips, to be named as such.
/// Even `1-9A-P` has fewer than two.
const MAX_LETTERS_PER_NUMERAL: usize = 10;

/// The digit that `c` stands for, where the symbols start at index `first` of `0-9A-Z`.
pub(crate) fn digit(c: u8, first: u8, size: usize) -> Option<Digit> {
    let index = char::from(c).to_digit(36)?;
    let rank = index.checked_sub(u32::from(first))?;
    ((rank as usize) < size).then_some(rank as Digit + 1)
}

/// The digit that `c` stands for among `symbols`. Decimal numbers have only their figures.
pub(crate) fn digit_among(c: u8, symbols: Symbols, size: usize) -> Option<Digit> {
    match symbols {
        Symbols::Characters { first, .. } => digit(c, first, size),
        Symbols::Numbers => digit(c, FROM_ONE, MAX_SIZE_IN_NUMERALS),
        Symbols::Word { set, .. } => {
            let set = u32::from_le_bytes(set);
            let letter = digit(c, FROM_A, ALPHABET)?;
            let rank = Digits::from_bits(set).iter().position(|other| other == letter)?;
            Some(rank as Digit + 1)
        }
    }
}

/// What a cell holds, without the mark of an entry, or the star with which forums point at pencil
/// marks.
pub(crate) fn content(cell: Token<'_>) -> Token<'_> {
    let length = cell.text.len();
    let is_value = |text: &[u8]| !text.is_empty() && text.iter().all(u8::is_ascii_alphanumeric);
    match cell.text {
        [b'*', rest @ ..] if is_value(rest) => cell.part(1..length),
        [rest @ .., b'*'] if is_value(rest) => cell.part(0..length - 1),
        _ => entry(cell).unwrap_or(cell),
    }
}

/// The `5` of a player's entry, which is `+5` or `u5`.
pub(crate) fn entry(cell: Token<'_>) -> Option<Token<'_>> {
    matches!(cell.text, [b'+', _] | [b'u', b'1'..=b'9']).then(|| cell.part(1..2))
}

/// Whether the cell is blank whatever the symbols are.
pub(crate) fn is_blank(cell: Token<'_>) -> bool {
    match cell.text {
        [] => true,
        [mark] => BLANKS.contains(mark),
        _ => is_minus_one(cell),
    }
}

/// What programs put in an empty cell, where 0 will not do.
pub(crate) fn is_minus_one(word: Token<'_>) -> bool {
    word.text.first() == Some(&b'-') && word.part(1..word.text.len()).number() == Some(1)
}

/// Whether the cell is blank unless the symbols run as far as `x`.
pub(crate) fn is_blank_or_x(cell: Token<'_>) -> bool {
    is_blank(cell) || cell.is("x")
}

/// The symbols of `size` × `size` cells. It is an error if `0` could be a blank or a value.
pub(crate) fn detect(cells: &[Token<'_>], size: usize) -> Result<Symbols, ReadError> {
    if size > MAX_SIZE_IN_NUMERALS && are_numbers(cells) {
        check_zero_among_numbers(cells, size)?;
        return Ok(Symbols::Numbers);
    }
    let letters = characters(cells).filter(u8::is_ascii_alphabetic).count();
    let numerals = characters(cells).filter(|c| (b'1'..=b'9').contains(c)).count();
    let lower_case_letters = characters(cells).filter(u8::is_ascii_lowercase).count();
    let lower_case = 2 * lower_case_letters > letters;
    let first = if letters > MAX_LETTERS_PER_NUMERAL * numerals {
        if let Some(set) = letters_of_word(cells, size)? {
            return Ok(Symbols::Word { set: set.bits().to_le_bytes(), lower_case });
        }
        FROM_A
    } else if size > MAX_SIZE_IN_NUMERALS {
        first_numeral(cells, size)?
    } else {
        first_small_numeral(cells, size)?
    };
    Ok(Symbols::Characters { first, lower_case })
}

/// The letters of a grid that is not written in the first `size` of the alphabet.
fn letters_of_word(cells: &[Token<'_>], size: usize) -> Result<Option<Digits>, ReadError> {
    let mut set: Digits = characters(cells).filter_map(|c| digit(c, FROM_A, ALPHABET)).collect();
    let strangers = set - Digits::up_to(size);
    // One stranger among the usual letters is a slip, which is named later.
    if strangers.is_empty() || (strangers.len() == 1 && set.len() != size) {
        return Ok(None);
    }
    let has_x = cells.iter().any(|cell| cell.is("x"));
    if has_x && set.len() == size - 1 && is_placed_as_value(cells, size, |cell| cell.is("x")) {
        set.insert(b'x' - b'a' + 1);
    }
    if set.len() == size {
        return Ok(Some(set));
    }
    let count = set.len();
    let message = format!("this grid has {count} different letters, but it has {size} rows");
    let help = format!("show each of {size} letters, or write digits in their place");
    Err(values(cells).next().unwrap_or(cells[0]).error(message).with_help(help))
}

/// Whether a small grid's symbols start [`FROM_ZERO`] or [`FROM_ONE`]. `0` is a value if blanks are
/// written another way, the last digit is not used, and the zeros stand as a value's would.
fn first_small_numeral(cells: &[Token<'_>], size: usize) -> Result<u8, ReadError> {
    let Some(zero) = find_number(cells, 0) else { return Ok(FROM_ONE) };
    let Some(blank) = cells.iter().find(|&&cell| is_blank_or_x(cell)) else { return Ok(FROM_ONE) };
    let is_zero = |cell: Token<'_>| cell.number() == Some(0);
    let has_last_symbol = characters(cells).any(|c| c == b'0' + size as u8);
    if has_last_symbol || !is_placed_as_value(cells, size, is_zero) {
        return Ok(FROM_ONE);
    }
    // A person may type one `0` among dots. A program that writes `null` or `-1` does not.
    let is_alone = cells.iter().filter(|&&cell| is_zero(cell)).count() == 1;
    if is_alone && blank.written().chars().count() <= 1 {
        return Err(doubtful_zero(zero, size));
    }
    Ok(FROM_ZERO)
}

/// Whether no two of the cells that are `chosen` share a row or a column.
fn is_placed_as_value(
    cells: &[Token<'_>],
    size: usize,
    chosen: impl Fn(Token<'_>) -> bool,
) -> bool {
    let places: Vec<usize> = (0..cells.len()).filter(|&at| chosen(cells[at])).collect();
    let rows: HashSet<usize> = places.iter().map(|at| at / size).collect();
    let columns: HashSet<usize> = places.iter().map(|at| at % size).collect();
    rows.len() == places.len() && columns.len() == places.len()
}

fn doubtful_zero(zero: Token<'_>, size: usize) -> ReadError {
    let help = format!("number the values from 1 to {size}, and use one mark for blanks");
    zero.error("0 could be a blank or a value here").with_help(help)
}

/// Whether the cells are set apart, and each is a decimal number or a blank.
fn are_numbers(cells: &[Token<'_>]) -> bool {
    let are_set_apart = cells[0].range().end != cells[1].at || cells[0].text.len() > 1;
    let is_number = |value: Token<'_>| value.number().is_some_and(|number| number <= MAX_NUMBER);
    are_set_apart && values(cells).all(is_number)
}

/// `0` is read as a blank. But beside other blanks, and with no `size`, it may be the first value.
fn check_zero_among_numbers(cells: &[Token<'_>], size: usize) -> Result<(), ReadError> {
    if let Some(zero) = find_number(cells, 0)
        && has_blanks(cells)
        && find_number(cells, size).is_none()
    {
        return Err(doubtful_zero(zero, size));
    }
    Ok(())
}

/// Whether a large grid's symbols start [`FROM_ZERO`] or [`FROM_ONE`].
fn first_numeral(cells: &[Token<'_>], size: usize) -> Result<u8, ReadError> {
    let has_blanks = has_blanks(cells);
    // `G` is among the sixteen symbols `1-9A-G`, and not among `0-F`.
    let has_last_symbol =
        characters(cells).any(|c| digit(c, FROM_ONE, size) == Some(size as Digit));
    if has_last_symbol {
        if has_blanks && let Some(zero) = find_number(cells, 0) {
            let symbols = size + 1;
            let message =
                format!("0 could be a blank or a value here, but then there are {symbols} symbols");
            return Err(zero.error(message).with_help("use one mark for blanks"));
        }
        return Ok(FROM_ONE);
    }
    let zeros = characters(cells).filter(|&c| c == b'0').count();
    let has_pencil_marks = values(cells).any(|value| value.text.len() > 1);
    // 0 is a value if the empty cells are written some other way, or if the grid may be full.
    let zero_is_value = zeros > 0 && (has_blanks || has_pencil_marks || zeros == size);
    Ok(if zero_is_value { FROM_ZERO } else { FROM_ONE })
}

/// What is written in the cells that are not blank. A `0` is among them.
fn values<'l>(cells: &[Token<'l>]) -> impl Iterator<Item = Token<'l>> {
    let contents = cells.iter().map(|&cell| content(cell));
    contents.filter(|&content| !is_blank_or_x(content))
}

fn characters(cells: &[Token<'_>]) -> impl Iterator<Item = u8> {
    values(cells).flat_map(|value| value.text).copied()
}

fn has_blanks(cells: &[Token<'_>]) -> bool {
    values(cells).count() < cells.len()
}

fn find_number<'l>(cells: &[Token<'l>], number: usize) -> Option<Token<'l>> {
    values(cells).find(|value| value.number() == Some(number))
}
