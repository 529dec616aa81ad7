//! Gives a word that has two classes the one that its neighbours call for: "Ann *left* in May" is not
//! about sides, and "*last* season" compares nothing.

use super::cursor::Cursor;
use crate::english::lexicon::{
    Class, Gender, Property, gender_of, is_abbreviation, is_in, is_title, stem,
};
use crate::english::read::setting::Named;
use crate::english::read::token::Token;
use crate::model::Amount;

/// Loaded verbs that are harmless as nouns: "the Aspen *trail*", "per *share*".
const ALSO_NOUNS: &str = "trail share pass face claim exchange switch suspect border escape chase";
/// After `last` or `next`, these make a time of the story.
const OCCASIONS: &str = "night week weekend month year season spring summer autumn winter time";

pub(super) fn settle(cursor: &Cursor<'_, '_>, token: &mut Token<'_>) {
    let word = cursor.word();
    token.class = match word.word.as_str() {
        _ if word.is_in_compound && word.is("or and one") => Class::Open,
        "'s" if cursor.precedes("not the a an either neither") => {
            token.word = "is".to_owned();
            Class::Auxiliary
        }
        "left" if is_past_of_leave(cursor) => {
            token.word = "departed".to_owned();
            token.stem = stem("leave");
            Class::Verb
        }
        "one" => {
            token.amount = Amount::read("one").map(|(amount, _)| amount);
            Class::Pronoun
        }
        _ if word.word.contains(|c: char| c.is_ascii_digit()) && !token.is_attested => Class::Value,
        _ if word.class == Class::Logical => of_logical_word(cursor),
        "miss" if word.is_capitalised() => of_title(cursor, token),
        _ if word.class == Class::Loaded => of_loaded_word(cursor, token),
        _ if is_loaded_here(cursor) => Class::Loaded,
        _ if is_title(&word.word) => of_title(cursor, token),
        _ => word.class,
    };
}

/// `Ms.` says that someone is in the group `woman`, if there is one.
fn of_title(cursor: &Cursor<'_, '_>, token: &mut Token<'_>) -> Class {
    let names = match gender_of(&token.word) {
        Some(Gender::Female) => "woman women lady ladies",
        Some(Gender::Male) => "man men gentleman gentlemen",
        None => "",
    };
    let groups = &cursor.setting.puzzle.groups;
    token.group = groups.iter().position(|group| is_in(names, &group.name.to_lowercase()));
    if token.group.is_some() { Class::Name } else { Class::Open }
}

fn is_past_of_leave(cursor: &Cursor<'_, '_>) -> bool {
    use Class::{Adverb, Kin, Name, Open, Pronoun, Relative};
    let has_subject = cursor.follows_class(&[Name, Open, Relative, Pronoun, Kin, Adverb]);
    (has_subject || cursor.follows("has had have not other")) && !cursor.precedes("of")
}

fn starts_noun_phrase(cursor: &Cursor<'_, '_>) -> bool {
    cursor.follows_class(&[Class::Determiner, Class::Possessive])
}

/// Some harmless words deny, with the right neighbour: "gave *up*", "*stopped* smoking", "tea-*free*".
fn is_loaded_here(cursor: &Cursor<'_, '_>) -> bool {
    let word = cursor.word();
    let follows_verb = |verbs: &str| {
        cursor
            .previous()
            .is_some_and(|previous| verbs.split(' ').any(|verb| stem(verb) == previous.stem))
    };
    match word.word.as_str() {
        "only" | "just" => cursor.follows("not"),
        "up" => follows_verb("give"),
        "down" => follows_verb("turn"),
        "out" => follows_verb("leave run opt drop sit rule") || cursor.follows("is are was were"),
        "off" => follows_verb("stay keep go swear") || cursor.follows("is are was were"),
        "free" => word.is_in_compound || cursor.precedes("of from"),
        "have" => cursor.follows("would"),
        "by" => {
            follows_verb("win lose lead")
                && cursor
                    .next()
                    .is_some_and(|next| !next.is_capitalised() && next.class != Class::Determiner)
        }
        _ => word.stem == "stop" && cursor.next().is_some_and(|next| next.word.ends_with("ing")),
    }
}

fn of_logical_word(cursor: &Cursor<'_, '_>) -> Class {
    let has_verb_next =
        cursor.next().is_some_and(|next| matches!(next.class, Class::Verb | Class::Auxiliary));
    let follows_value = cursor.follows_class(&[Class::Value]);
    let has_duration_next = cursor.precedes("for longer more less exactly")
        || cursor.next().is_some_and(|next| next.word.starts_with(|c: char| c.is_ascii_digit()));
    match cursor.word().word.as_str() {
        "last" if cursor.follows("will does did") => Class::Verb,
        "last" if cursor.follows("not to") && has_duration_next => Class::Verb,
        "last" | "next" if cursor.precedes(OCCASIONS) && !starts_noun_phrase(cursor) => {
            of_occasion(cursor)
        }
        "right"
            if cursor.precedes("in") && cursor.rest.get(2).is_some_and(|word| word.is("the")) =>
        {
            Class::Adverb
        }
        "can" if cursor.precedes("not only") => Class::Auxiliary,
        "can" if starts_noun_phrase(cursor) || !has_verb_next => Class::Open,
        "each" if follows_value => Class::Adverb,
        "away" if follows_value && is_entry(cursor) && !names_symbol_soon(cursor) => Class::Adverb,
        "above" | "below" if cursor.precedes("sea ground") => Class::Preposition,
        "ends" | "center" | "centre" | "top" if is_no_place(cursor) => Class::Verb,
        _ => Class::Logical,
    }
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

fn of_loaded_word(cursor: &Cursor<'_, '_>, token: &Token<'_>) -> Class {
    let word = cursor.word();
    let is_titled = word.is_capitalised() && word.text.contains(char::is_lowercase);
    let is_proper_noun = is_titled && cursor.previous().is_some();
    let follows_modifier =
        cursor.follows("per") || cursor.follows_class(&[Class::Name, Class::Value, Class::Open]);
    let is_harmless_noun = word.is(ALSO_NOUNS) && (starts_noun_phrase(cursor) || follows_modifier);
    let is_noun_of_row =
        !token.rows.is_empty() && cursor.follows_class(&[Class::Determiner, Class::Value]);
    if is_proper_noun || is_harmless_noun || is_noun_of_row {
        Class::Open
    } else if is_verb_of_its_row(cursor, token) {
        Class::Verb
    } else {
        Class::Loaded
    }
}

/// A row named `dislikes` makes that the verb for its own symbols.
fn is_verb_of_its_row(cursor: &Cursor<'_, '_>, token: &Token<'_>) -> bool {
    let setting = cursor.setting;
    let is_of_the_row = |&named: &Named| match named {
        Named::Symbol(symbol) => token.rows.contains(&setting.row_of(symbol).id),
        _ => false,
    };
    let mut names =
        (1..cursor.rest.len()).filter_map(|index| setting.names.find(&cursor.rest[index..]));
    !token.rows.is_empty() && names.next().is_some_and(|name| name.named.iter().any(is_of_the_row))
}

/// Whether the full stop here is that of `Mr.`, or of `ft.` in the middle of a sentence.
pub(super) fn is_abbreviating_stop(cursor: &Cursor<'_, '_>) -> bool {
    /// `mins` is the longest that is common.
    const LONGEST_ABBREVIATED_UNIT: usize = 4;
    let Some(previous) = cursor.earlier.last() else { return true };
    let word = previous.word.as_str();
    let goes_on = cursor.next().is_some_and(|next| !next.is_capitalised());
    match previous.class {
        _ if is_title(previous.text.to_lowercase().as_str()) => true,
        Class::Value => {
            let is_unit = word.ends_with(char::is_alphabetic) && previous.ordinal.is_none();
            let precedes_name = cursor.setting.names.find(&cursor.rest[1..]).is_some();
            goes_on && is_unit && word.len() <= LONGEST_ABBREVIATED_UNIT && !precedes_name
        }
        Class::Name => goes_on && (is_abbreviation(word) || is_title(word) || word.len() == 1),
        _ => goes_on && is_abbreviation(word),
    }
}
