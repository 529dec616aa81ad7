//! From a token for each cell to digits: works out the symbols, and tells givens from notes.

use super::ReadError;
use super::line::{BLANKS, Token};
use crate::Grid;
use crate::grid::Symbols;
use crate::puzzle::Notes;
use crate::rules::{Digit, Digits, bit};

/// A puzzle without its rules.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sheet {
    pub line: usize,
    pub givens: Grid,
    pub notes: Notes,
}

impl Sheet {
    pub fn is_full(&self) -> bool {
        self.givens.is_full()
    }
}

/// Whether `token` could be a cell of a grid of this size, in any symbols.
pub(super) fn fits(token: Token<'_>, size: usize) -> bool {
    let (token, _) = entry(token);
    let within = |first: u8| token.text.iter().all(|&c| digit(c, first, size).is_some());
    is_blank(token, false)
        || token.number().is_some_and(|number| number <= size)
        || (token.text.len() <= size && (within(1) || within(10) || (size > 9 && within(0))))
}

/// Reads `size` × `size` cells.
pub(super) fn read(tokens: &[Token<'_>], size: usize) -> Result<Sheet, ReadError> {
    let symbols = symbols(tokens, size)?;
    let mut givens = Grid::new(size, symbols, smallvec::smallvec![0; tokens.len()]);
    let (mut notes, all) = (Notes::default(), (1 << size) - 1);
    let (mut marked, mut blanks) = (Vec::new(), 0);
    for (cell, &token) in tokens.iter().enumerate() {
        let (token, entered) = entry(token);
        let digits = digits(token, symbols, size)?;
        if digits == 0 {
            blanks += 1;
        } else if !digits.is_power_of_two() {
            notes.marks.resize(tokens.len(), all);
            notes.marks[cell] = digits;
            marked.push(token);
        } else if entered {
            notes.entries.resize(tokens.len(), 0);
            notes.entries[cell] = digits.ilog2() as Digit + 1;
        } else {
            givens.digits[cell] = digits.ilog2() as Digit + 1;
        }
    }
    if let [token] | [token, _] = marked[..]
        && blanks > size
    {
        let error =
            token.error(format!("`{}` is not one of this grid's {size} symbols", token.written()));
        return Err(
            error.with_help("if these are pencil marks, write them in the other empty cells too")
        );
    }
    Ok(Sheet { line: tokens[0].line.number, givens, notes })
}

/// A player's entry is `+5` or `u5`.
fn entry(token: Token<'_>) -> (Token<'_>, bool) {
    let entered = matches!(token.text, [b'+', _] | [b'u', b'1'..=b'9']);
    (if entered { token.part(1..2) } else { token }, entered)
}

fn is_blank(token: Token<'_>, x_is_value: bool) -> bool {
    token.text.is_empty()
        || matches!(token.text, [c] if BLANKS.contains(c))
        || (token.is("x") && !x_is_value)
}

/// The digit that `c` stands for, where the symbols start at this index of `0-9A-Z`.
fn digit(c: u8, first: u8, size: usize) -> Option<Digit> {
    let index = char::from(c).to_digit(36)?.checked_sub(u32::from(first))?;
    ((index as usize) < size).then_some(index as Digit + 1)
}

fn symbols(tokens: &[Token<'_>], size: usize) -> Result<Symbols, ReadError> {
    let values =
        || tokens.iter().map(|&token| entry(token).0).filter(|&token| !is_blank(token, false));
    let characters = || values().flat_map(|token| token.text).copied();
    let has_blanks = values().count() < tokens.len();
    let zero = values().find(|token| token.number() == Some(0));
    let separated = tokens[0].range().end != tokens[1].at || tokens[0].text.len() > 1;
    let numeric = values().all(|token| token.number().is_some_and(|number| number < 100));
    if size > 9 && numeric && separated {
        return match zero
            .filter(|_| has_blanks && !values().any(|token| token.number() == Some(size)))
        {
            Some(zero) => Err(zero.error("0 could be a blank or a value here").with_help(format!(
                "number the values from 1 to {size}, and use one mark for blanks"
            ))),
            None => Ok(Symbols::Numbers),
        };
    }
    let letters = characters().filter(u8::is_ascii_alphabetic).count();
    let numerals = characters().filter(|c| (b'1'..=b'9').contains(c)).count();
    let zeros = characters().filter(|&c| c == b'0').count();
    let has_top = characters().any(|c| digit(c, 1, size) == Some(size as Digit));
    let first = match zero {
        // A few numerals among letters are slips, to be named as such.
        _ if letters > 10 * numerals => 10,
        Some(zero) if size > 9 && has_blanks && has_top => {
            let error = zero.error(format!(
                "0 could be a blank or a value here, but then there are {} symbols",
                size + 1
            ));
            return Err(error.with_help("use one mark for blanks"));
        }
        _ if size > 9
            && zeros > 0
            && !has_top
            && (has_blanks || zeros == size || values().any(|token| token.text.len() > 1)) =>
        {
            0
        }
        _ => 1,
    };
    let lower = characters().filter(u8::is_ascii_lowercase).count();
    Ok(Symbols::Characters { first, lower_case: 2 * lower > letters })
}

/// What is written in a cell: nothing, one digit, or pencil marks.
fn digits(token: Token<'_>, symbols: Symbols, size: usize) -> Result<Digits, ReadError> {
    let unknown = |token: Token<'_>| {
        let (low, high) = (symbols.name(1), symbols.name(size as Digit));
        let error = token
            .error(format!("`{}` is not a symbol of this {size}×{size} grid", token.written()));
        error.with_help(format!("its symbols run from {low} to {high}, and a blank is `.`"))
    };
    let first = match symbols {
        Symbols::Characters { first, .. } => first,
        Symbols::Numbers => 1,
    };
    match token.number() {
        _ if is_blank(token, digit(b'x', first, size).is_some()) => Ok(0),
        Some(0) if first > 0 => Ok(0),
        Some(number)
            if first == 1 && number <= size && (size <= 9 || symbols == Symbols::Numbers) =>
        {
            Ok(bit(number as Digit))
        }
        _ if symbols == Symbols::Numbers => Err(unknown(token)),
        _ => token.text.iter().try_fold(0, |digits, &c| match digit(c, first, size) {
            Some(digit) if digits & bit(digit) == 0 => Ok(digits | bit(digit)),
            _ => Err(unknown(token)),
        }),
    }
}
