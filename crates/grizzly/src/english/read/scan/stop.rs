//! Tells the full stop of an abbreviation from the end of a sentence.

use super::cursor::Cursor;
use crate::english::lexicon::{Class, is_abbreviation, is_title};
use crate::model::Symbol;

/// Whether the full stop here is that of `Mr.`, or of `ft.` in the middle of a sentence.
pub(super) fn is_abbreviating_stop(cursor: &Cursor<'_, '_>) -> bool {
    /// `mins`, `Pres` and `U.S.A` are the longest that are common.
    const LONGEST_ABBREVIATION: usize = 5;
    let Some(previous) = cursor.earlier.last() else { return true };
    let word = previous.word.as_str();
    let puzzle = cursor.setting.puzzle;
    let is_part_of_name = |&symbol: &Symbol| puzzle.word(symbol).ends_with(cursor.word().text);
    if cursor.word().text == "!" && previous.symbols.iter().any(is_part_of_name) {
        return true;
    }
    let goes_on = cursor.next().is_some_and(|next| !next.is_capitalised());
    match previous.class {
        _ if is_title(previous.text.to_lowercase().as_str()) => true,
        // `U.S.`, `J.` and `Gen.` come before a name.
        Class::Open | Class::Verb | Class::Determiner
            if previous.is_capitalised() && word.len() <= LONGEST_ABBREVIATION =>
        {
            !cursor.precedes("the he she it they of neither either")
        }
        Class::Value => {
            let is_unit = word.ends_with(char::is_alphabetic) && previous.ordinal.is_none();
            let precedes_name = cursor.setting.names.find(&cursor.rest[1..]).is_some();
            goes_on && is_unit && word.len() <= LONGEST_ABBREVIATION && !precedes_name
        }
        Class::Name => goes_on && (is_abbreviation(word) || is_title(word) || word.len() == 1),
        _ => goes_on && is_abbreviation(word),
    }
}
