//! Where a word that may bear logic does not: "named *after*", "*last* season", "*each* day".

use super::cursor::Cursor;
use crate::english::lexicon::{Class, Property, is_past};

/// After `last` or `next`, these make a time of the story.
const OCCASIONS: &str = "night week weekend month year season spring summer autumn winter time";

pub(super) fn class_of(cursor: &Cursor<'_, '_>) -> Class {
    let has_verb_next =
        cursor.next().is_some_and(|next| matches!(next.class, Class::Verb | Class::Auxiliary));
    let follows_value = cursor.follows_class(&[Class::Value]);
    let has_duration_next = cursor.precedes("for longer more less exactly")
        || cursor.next().is_some_and(|next| next.word.starts_with(|c: char| c.is_ascii_digit()));
    match cursor.word().word.as_str() {
        "last" if cursor.follows("will does did") => Class::Verb,
        "last" if cursor.follows("not to") && has_duration_next => Class::Verb,
        "last" | "next" if cursor.precedes(OCCASIONS) && !cursor.starts_noun_phrase() => {
            of_occasion(cursor)
        }
        "right"
            if cursor.precedes("in") && cursor.rest.get(2).is_some_and(|word| word.is("the")) =>
        {
            Class::Adverb
        }
        "last" | "middle" if cursor.precedes("name") => Class::Open,
        "somewhere"
            if cursor.precedes("in at") && !cursor.has_later("front between left right middle") =>
        {
            Class::Adverb
        }
        // "Can speak French" and "can be found in Ely" are facts, but "can be the cook" is not.
        "can" if cursor.precedes("not only") || is_ability(cursor) => Class::Auxiliary,
        "can" if cursor.starts_noun_phrase() || !has_verb_next => Class::Open,
        "each" if follows_value => Class::Adverb,
        "each" | "every"
            if cursor.precedes(OCCASIONS)
                || cursor.precedes("day hour morning evening")
                || cursor.precedes_value() =>
        {
            Class::Determiner
        }
        "after" if cursor.follows_verb("name model look") => Class::Preposition,
        "over" | "under" if is_plain_preposition(cursor) => Class::Preposition,
        "while"
            if cursor.next().is_some_and(|next| {
                next.word.ends_with("ing") || next.class == Class::Preposition
            }) =>
        {
            Class::Preposition
        }
        "when" if cursor.precedes("he she it they") => Class::Relative,
        "away" if cursor.follows_verb("give run take pass get throw") => Class::Adverb,
        "together" if cursor.follows_verb("put") => Class::Adverb,
        "there" if cursor.follows_class(&[Class::Verb, Class::Auxiliary]) => Class::Adverb,
        "them" if cursor.follows("with for to") => Class::Pronoun,
        "no" if cursor.precedes(".") => Class::Open,
        "and" if joins_verbs(cursor) => Class::Adverb,
        "top"
            if cursor.follows("on")
                && cursor.precedes("of")
                && cursor.has_row(Property::is_spatial) =>
        {
            Class::Loaded
        }
        "left" | "right" | "all" | "best" | "top" if starts_compound(cursor) => Class::Open,
        "best" | "top"
            if !cursor.has_row(|own| matches!(own, Property::Rank | Property::Level))
                && !cursor.starts_noun_phrase() =>
        {
            Class::Adverb
        }
        "middle" | "center" | "centre" | "central"
            if !cursor.has_row(Property::is_spatial)
                && cursor.next().is_some_and(|next| next.class != Class::Logical)
                && !cursor.follows("the") =>
        {
            Class::Open
        }
        "away" if follows_value && is_entry(cursor) && !names_symbol_soon(cursor) => Class::Adverb,
        "above" | "below" if cursor.precedes("sea ground") => Class::Preposition,
        "ends" | "center" | "centre" | "top" if is_no_place(cursor) => Class::Verb,
        _ => Class::Logical,
    }
}

/// "Studied *under* Dr. Lee" compares nothing, unless the puzzle has floors.
fn is_plain_preposition(cursor: &Cursor<'_, '_>) -> bool {
    let follows_gap = cursor.earlier.iter().rev().take(2).any(|word| word.amount.is_some());
    let has_heights = cursor.has_row(|own| matches!(own, Property::Level | Property::Rank));
    !cursor.precedes_value()
        && !follows_gap
        && !has_heights
        && cursor.follows_class(&[Class::Verb, Class::Open])
}

fn is_ability(cursor: &Cursor<'_, '_>) -> bool {
    match &cursor.rest[1..] {
        [be, verb, ..] if be.is("be") => verb.class == Class::Verb && is_past(&verb.word),
        [verb, ..] => verb.class == Class::Verb && !cursor.starts_noun_phrase(),
        [] => false,
    }
}

/// "Born *and* raised in".
fn joins_verbs(cursor: &Cursor<'_, '_>) -> bool {
    let follows_participle =
        cursor.previous().is_some_and(|word| word.class == Class::Verb && is_past(&word.word));
    let has_helper =
        matches!(cursor.earlier, [.., helper, _] if helper.is_copula() || helper.is("not who"));
    follows_participle
        && has_helper
        && cursor.next().is_some_and(|next| next.class == Class::Verb && is_past(&next.word))
}

/// "*Left*-handed" or "*all*-time", but not "left-hand side" or "top-floor".
fn starts_compound(cursor: &Cursor<'_, '_>) -> bool {
    cursor.text_from_here()[cursor.word().text.len()..].starts_with('-')
        && cursor.precedes("handed time star selling known rated purpose terrain")
}

/// "*Last* season". But whoever is 8 next year is not 8.
fn of_occasion(cursor: &Cursor<'_, '_>) -> Class {
    let has_ages = cursor.setting.rows.iter().any(|row| row.property == Some(Property::Age));
    if has_ages && cursor.precedes("year") { Class::Loaded } else { Class::Adverb }
}

/// Whether the value before the word is in some row, as in "Gor is 6 miles away".
fn is_entry(cursor: &Cursor<'_, '_>) -> bool {
    cursor.previous().is_some_and(|value| !value.symbols.is_empty())
}

/// Whether the word starts such as "away from Ann" or "away from the cat", and not "away from us".
fn names_symbol_soon(cursor: &Cursor<'_, '_>) -> bool {
    let goes_nowhere = cursor.rest.get(2).is_some_and(|place| place.is("us here home earth"));
    cursor.precedes("from") && !goes_nowhere
}

/// "The film *ends* at 9", "a *top* speed of 90", "the red *top*".
fn is_no_place(cursor: &Cursor<'_, '_>) -> bool {
    let setting = cursor.setting;
    let next_rows = cursor.next().map_or(&[][..], |next| setting.rows_named(&next.stem));
    next_rows.iter().any(|&row| setting.row(row).is(Property::is_amount))
        || !setting.rows_named(&cursor.word().stem).is_empty()
        || cursor.follows_class(&[Class::Name, Class::Open])
}
