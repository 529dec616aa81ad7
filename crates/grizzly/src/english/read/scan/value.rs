//! Finds numbers, amounts, times and dates, and the entries that they could be.

use super::cursor::Cursor;
use crate::english::lexicon::Class;
use crate::english::read::token::Token;
use crate::model::{Amount, Notation, read_ordinal};

/// How many pieces the longest value here has.
pub(super) fn length(cursor: &Cursor<'_, '_>) -> usize {
    // Most words of a sentence are such, and no value starts with one.
    use Class::{Adverb, Auxiliary, Determiner, Possessive, Preposition, Relative};
    let word = cursor.word();
    let is_function_word =
        matches!(word.class, Adverb | Auxiliary | Determiner | Possessive | Preposition | Relative);
    if (is_function_word && !word.is("a an")) || word.is(", . and or not") {
        return 0;
    }
    let text = cursor.text_from_here();
    let mut rests = Vec::new();
    rests.extend(Amount::read(text).map(|(_, rest)| rest));
    rests.extend(read_ordinal(text).map(|(_, rest)| rest));
    for row in cursor.setting.rows.iter().filter(|row| row.is_of_moments()) {
        rests.extend(row.measure().and_then(|own| own.read_value(text)).map(|(_, rest)| rest));
    }
    let longest = rests.into_iter().filter_map(|rest| pieces_before(cursor, rest)).max();
    longest.filter(|&length| is_meant_as_value(cursor, length)).unwrap_or(0)
}

/// How many pieces there are up to `rest` of the text, unless that would cut one.
fn pieces_before(cursor: &Cursor<'_, '_>, rest: &str) -> Option<usize> {
    let end = cursor.text.len() - rest.len();
    let count = cursor.rest.iter().take_while(|piece| piece.span.start < end).count();
    (cursor.rest[..count].last()?.span.end <= end).then_some(count)
}

/// `one` is mostly a pronoun, `a place` mostly no amount, and `sat` mostly no weekday.
fn is_meant_as_value(cursor: &Cursor<'_, '_>, length: usize) -> bool {
    let word = cursor.word();
    // The 9 of `K-9` counts nothing.
    if word.is_in_compound
        && length == 1
        && word.class == Class::Open
        && cursor.previous().is_some_and(|own| own.rows.is_empty() && own.text.len() <= 2)
    {
        return false;
    }
    if word.is("first") && cursor.precedes("name") {
        return false;
    }
    if word.is("one") {
        return is_number_one(cursor, length);
    }
    let is_unit_alone =
        Amount::read(cursor.text_from_here()).is_some_and(|(amount, _)| amount.has_unit());
    if word.is("a an") && length == 2 && is_unit_alone {
        let next = cursor.rest.get(length);
        let follows_amount = cursor.follows_class(&[Class::Value]);
        let compares =
            next.is_some_and(|next| next.class == Class::Logical && !next.is(", . ; and or but"));
        // In "$5 a day more", it is a rate.
        return (compares || cursor.follows("by")) && !follows_amount;
    }
    if length > 1 || !word.word.starts_with(char::is_alphabetic) {
        return true;
    }
    // A row named `APR` is no month.
    let is_name_of_row = !cursor.setting.rows_named(&word.stem).is_empty();
    let is_also_a_word = word.class != Class::Open || word.is("sun wed mar");
    !is_name_of_row && (!is_also_a_word || word.is_capitalised() || cursor.follows("in on of"))
}

/// For a value of so many pieces that starts with `one`.
fn is_number_one(cursor: &Cursor<'_, '_>, length: usize) -> bool {
    let setting = cursor.setting;
    if length > 1 {
        // "Of the two, one places third".
        return !(cursor.follows(", ;") && cursor.rest[1].class == Class::Verb);
    }
    let is_the_only =
        matches!(cursor.earlier, [.., article, only] if article.is("the") && only.is("only"));
    if is_the_only || cursor.word().is_in_compound || cursor.precedes("of end who that") {
        return false;
    }
    let follows_noun = cursor.previous().is_some_and(|noun| setting.any_is_ordered(&noun.rows));
    let is_hyphenated = cursor.text_from_here()["one".len()..].starts_with('-');
    cursor.is_object()
        || cursor.follows("exactly only just least most than number")
        || follows_noun
        || is_hyphenated
}

pub(super) fn apply(cursor: &Cursor<'_, '_>, token: &mut Token<'_>) {
    let setting = cursor.setting;
    token.class = Class::Value;
    token.may_be_plain = false;
    token.rows.clear();
    let is_entry_in = |notation| {
        token.symbols.iter().any(|&symbol| setting.row_of(symbol).notation() == Some(notation))
    };
    if let Some((number, label)) = read_ordinal(token.text)
        && (label.is_empty() || is_entry_in(Notation::Ordinal))
    {
        token.ordinal = Some(number);
        return;
    }
    // The amount may end in a mark that is no piece, as `5'10"` does.
    let text = cursor.text_from_here();
    if let Some((amount, rest)) = Amount::read(text)
        && (text.len() - rest.len() >= token.text.len() || is_entry_in(Notation::Number))
    {
        token.amount = Some(amount);
    }
    for row in &setting.rows {
        let value = row.value_of(token);
        let Some(index) = row.values.iter().position(|&own| Some(own) == value) else { continue };
        let symbol = setting.puzzle.shape().symbol(row.id, index);
        if !token.symbols.contains(&symbol) {
            token.symbols.push(symbol);
        }
    }
}
