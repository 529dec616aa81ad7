//! Ordinary words that bear logic beside a value or a place: "a *maximum* of $3", "$3 *tops*",
//! "lives at the *rear* of house 3". No rule of the grammar takes them, so their sentence is refused.

use super::cursor::Cursor;
use crate::english::lexicon::{Class, Property, VERBS_OF_POSITION};
use crate::english::read::token::has;
use crate::model::Amount;

/// Directly before a value, or with `of` or `by` between.
const BEFORE_VALUE: &str = "\
    max maximum min minimum upward upwards excess short shy circa approx double triple quadruple \
    multiple factor divisible square";
/// After a value, at the end of its phrase.
const AFTER_VALUE: &str = "max maximum min minimum tops upward upwards extra something ish";
/// With `of`, they give a place that is not that of their object.
const BEFORE_PLACE: &str = "neighborhood neighbourhood back rear side";

pub(super) fn is_qualifier(cursor: &Cursor<'_, '_>) -> bool {
    let word = cursor.word();
    let qualifies = match word.word.as_str() {
        // "Is too young to drink gin".
        "too" => {
            cursor.next().is_some_and(|next| next.class == Class::Open)
                && cursor.rest.get(2).is_some_and(|later| later.is("to"))
        }
        "clear" => cursor.follows_verb("stay steer keep") && cursor.precedes("of"),
        "out" => cursor.follows_verb("stay keep move") && cursor.precedes("of"),
        "ends" | "starts" | "begins" => is_about_a_digit(cursor),
        _ => is_before_value(cursor) || is_after_value(cursor) || is_before_place(cursor),
    };
    qualifies && cursor.setting.rows_named(&word.stem).is_empty()
}

fn is_before_value(cursor: &Cursor<'_, '_>) -> bool {
    if !cursor.word().is(BEFORE_VALUE) {
        return false;
    }
    let distance = if cursor.precedes("of by") { 2 } else { 1 };
    // In "the short one", that is no number.
    let value = cursor.rest.get(distance).filter(|word| !word.is("one a an"));
    value.is_some_and(|value| {
        let text = &cursor.text[value.span.start..];
        text.starts_with(|c: char| c.is_ascii_digit()) || Amount::read(text).is_some()
    })
}

fn is_after_value(cursor: &Cursor<'_, '_>) -> bool {
    if !cursor.word().is(AFTER_VALUE) {
        return false;
    }
    let before = cursor.earlier.iter().rfind(|word| !word.is(", at a the"));
    // "2 extra tickets" are 2.
    let has_noun =
        cursor.next().is_some_and(|next| matches!(next.class, Class::Open | Class::Verb));
    before.is_some_and(|word| word.class == Class::Value) && !has_noun
}

fn is_before_place(cursor: &Cursor<'_, '_>) -> bool {
    cursor.word().is(BEFORE_PLACE)
        && cursor.precedes("of")
        && !cursor.follows("left right hand")
        && cursor.has_row(Property::is_spatial)
        && has(VERBS_OF_POSITION, cursor.earlier)
}

/// "Ann's age *ends* in 5".
fn is_about_a_digit(cursor: &Cursor<'_, '_>) -> bool {
    let is_of_row = cursor.previous().is_some_and(|noun| cursor.setting.any_is_ordered(&noun.rows));
    let is_digit = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9']);
    let digit = cursor.rest.iter().skip(2).find(|word| !word.is("a an"));
    is_of_row && cursor.precedes("in with") && digit.is_some_and(|word| is_digit(&word.word))
}
