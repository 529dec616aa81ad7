//! Finds where a quantity of several words ends in a `?` clue: `1 hour 30 minutes`, `May 3`,
//! `$1,000`. It never runs over an operator, so `and` is no part of one.

use super::field::Field;
use super::symbols::SymbolTable;
use super::token::{is_number, is_operator, word};
use crate::model::Amount;
use crate::model::quoting::{PUNCTUATION, opens_quote};

/// The quantity that `input` starts with, if it is more than one field, and the text after it.
pub(super) fn phrase<'t>(table: &SymbolTable, input: &'t str) -> Option<(&'t str, Field<'t>)> {
    let input = input.trim_start();
    let (text, rest) = input.split_at(run_length(input));
    let is_one_field = !text.contains(|c: char| c == ',' || c.is_whitespace());
    if is_one_field || is_two_arguments(table, text, rest) || !is_quantity(table, text) {
        return None;
    }
    Some((rest, Field { source: text, row: None, word: text.into(), is_quoted: false }))
}

/// Whether a field is one that [`phrase`] has found.
pub(super) fn is_phrase(field: &Field<'_>) -> bool {
    !field.is_quoted && field.source.contains(|c: char| c == ',' || c.is_whitespace())
}

/// The length of the bare words at the start of `input`, up to an operator, a call or a comment.
fn run_length(input: &str) -> usize {
    let mut length = 0;
    loop {
        let ahead = input[length..].trim_start();
        let (next, after) = ahead.split_at(word_length(ahead));
        let ends_run = next.is_empty()
            || is_operator(next)
            || next.starts_with(|c| c == '#' || opens_quote(c))
            || after.trim_start().starts_with('(');
        if ends_run {
            return length;
        }
        length = input.len() - after.len();
    }
}

/// The length of a word, with any commas that part its thousands.
fn word_length(input: &str) -> usize {
    let is_digit = |c: char| c.is_ascii_digit();
    let parts_thousands = |comma: usize| {
        let after = &input[comma + 1..];
        let digits = after.len() - after.trim_start_matches(is_digit).len();
        input[..comma].ends_with(is_digit) && digits == 3
    };
    let ends_word = |&(index, c): &(usize, char)| match c {
        ',' => !parts_thousands(index),
        _ => c.is_whitespace() || PUNCTUATION.contains(&c),
    };
    input.char_indices().find(ends_word).map_or(input.len(), |(index, _)| index)
}

/// In `count(Ann = $1,200 < Ben)`, where `$1` is a symbol, the comma ends a condition.
fn is_two_arguments(table: &SymbolTable, text: &str, rest: &str) -> bool {
    let is_operand = |part: &str| is_number(part) || table.holds(part);
    let goes_on = word(rest)
        .is_ok_and(|(_, next)| is_operator(next) && !next.starts_with(char::is_alphabetic));
    goes_on && !text.contains(char::is_whitespace) && text.split(',').all(is_operand)
}

/// An amount with an unknown unit counts too, so that the message can be about that.
fn is_quantity(table: &SymbolTable, text: &str) -> bool {
    if Amount::with_unit(text).is_some() {
        return true;
    }
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let is_unknown = |word: &str| word.chars().all(char::is_alphanumeric) && !table.holds(word);
    let is_counted = |(_, rest): (Amount, &str)| rest.split_whitespace().all(is_unknown);
    Amount::read(text).is_some_and(is_counted)
        || table.categories().iter().any(|row| row.quantity(text).is_some())
}
