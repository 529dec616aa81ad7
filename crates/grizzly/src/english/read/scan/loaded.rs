//! Where a loaded word is harmless, and where a harmless one is loaded.

use super::cursor::Cursor;
use crate::english::lexicon::{Class, Property, is_past};
use crate::english::read::token::{Token, has};

/// Loaded verbs that are harmless as nouns: "the Aspen *trail*", "per *share*".
const ALSO_NOUNS: &str =
    "trail share shares pass face claim exchange switch suspect border escape chase approach bar";

/// Some harmless words deny, with the right neighbour: "gave *up*", "*stopped* smoking",
/// "tea-*free*".
pub(super) fn is_loaded_here(cursor: &Cursor<'_, '_>) -> bool {
    let word = cursor.word();
    let follows_verb = |verbs| cursor.follows_verb(verbs);
    match word.word.as_str() {
        "only" | "just" => cursor.follows("not"),
        "up" => follows_verb("give"),
        "down" => follows_verb("turn"),
        "out" => {
            follows_verb("leave run opt drop sit rule")
                || (cursor.follows("is are was were") && cursor.precedes("of"))
        }
        "off" => {
            (follows_verb("stay keep go swear") || cursor.follows("is are was were"))
                && !cursor.precedes("to for at on")
        }
        "junior" | "senior" => cursor.precedes("to"),
        "free" => word.is_in_compound || cursor.precedes("of from"),
        "have" => cursor.follows("would"),
        // "More often" is at shorter intervals.
        "often" | "frequently" => cursor.follows("more less most least as"),
        "done" | "through" => cursor.precedes("with") && cursor.follows("is are was were"),
        "by" => {
            follows_verb("win lose lead")
                && cursor
                    .next()
                    .is_some_and(|next| !next.is_capitalised() && next.class != Class::Determiner)
        }
        _ => word.stem == "stop" && cursor.next().is_some_and(|next| next.word.ends_with("ing")),
    }
}

pub(super) fn class_of(cursor: &Cursor<'_, '_>, token: &Token<'_>) -> Class {
    let word = cursor.word();
    let follows_modifier =
        cursor.follows("per") || cursor.follows_class(&[Class::Name, Class::Value, Class::Open]);
    let is_in_noun_phrase = cursor.starts_noun_phrase() || follows_modifier;
    let is_passive =
        is_past(&word.word) && cursor.follows("is are was were not") && cursor.precedes("to");
    match word.word.as_str() {
        "supposed" | "believed" | "said" | "thought" if is_passive => Class::Verb,
        // "Did not start until May" would be turned round.
        "until" | "till" if has("not never", cursor.earlier) => Class::Loaded,
        "since" | "until" | "till"
            if cursor.next().is_some_and(|next| {
                next.is_capitalised() || next.word.starts_with(|c: char| c.is_ascii_digit())
            }) =>
        {
            Class::Preposition
        }
        "him" if cursor.follows("with for to") => Class::Pronoun,
        "winner" if !cursor.has_row(|own| matches!(own, Property::Rank | Property::Order)) => {
            Class::Open
        }
        _ if word.is(ALSO_NOUNS) && is_in_noun_phrase => Class::Open,
        // "Missed 2 more classes", where a row is of missed classes.
        _ if cursor.setting.any_is_ordered(&token.rows) => Class::Verb,
        _ if !token.rows.is_empty() && cursor.follows_class(&[Class::Determiner, Class::Value]) => {
            Class::Open
        }
        _ => Class::Loaded,
    }
}
