//! Gives a word that has two classes the one that its neighbours call for: "Ann *left* in May" is not
//! about sides, and "*last* season" compares nothing.

use super::cursor::Cursor;
use crate::english::lexicon::{
    Class, Gender, Property, gender_of, is_abbreviation, is_in, is_past, is_title, stem,
};
use crate::english::read::token::{Token, has};
use crate::model::{Amount, Symbol};

/// Loaded verbs that are harmless as nouns: "the Aspen *trail*", "per *share*".
const ALSO_NOUNS: &str =
    "trail share shares pass face claim exchange switch suspect border escape chase approach bar";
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
        "no" if zero_of_next_noun(cursor).is_some() => {
            token.symbols.extend(zero_of_next_noun(cursor));
            Class::Name
        }
        "one" => {
            token.amount = Amount::read("one").map(|(amount, _)| amount);
            Class::Pronoun
        }
        _ if word.word.starts_with(|c: char| c.is_ascii_digit())
            && !token.is_attested
            && !word.is_in_compound =>
        {
            Class::Value
        }
        _ if is_proper_noun(cursor)
            && matches!(word.class, Class::Logical | Class::Loaded)
            && !is_title(&word.word) =>
        {
            Class::Open
        }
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

/// The entry for "has *no* moons".
fn zero_of_next_noun(cursor: &Cursor<'_, '_>) -> Option<Symbol> {
    let &[row] = cursor.setting.rows_named(&cursor.next()?.stem) else { return None };
    let index =
        cursor.setting.row(row).measure()?.values.iter().position(|value| value.is_zero())?;
    Some(cursor.setting.puzzle.shape().symbol(row, index))
}

fn is_past_of_leave(cursor: &Cursor<'_, '_>) -> bool {
    use Class::{Adverb, Kin, Name, Open, Pronoun, Relative};
    let has_subject = cursor.follows_class(&[Name, Open, Relative, Pronoun, Kin, Adverb]);
    (has_subject || cursor.follows("has had have not other")) && !cursor.precedes("of")
}

/// "*Best* Actor", "*South* Street". A word in capitals, as `NOT` may be, is none.
fn is_proper_noun(cursor: &Cursor<'_, '_>) -> bool {
    let word = cursor.word();
    let is_titled = word.is_capitalised() && word.text.contains(char::is_lowercase);
    let has_titled_neighbour =
        cursor.next().is_some_and(|next| next.is_capitalised() && next.class != Class::Determiner)
            || cursor.previous().is_some_and(Token::is_capitalised);
    let is_inside = cursor.previous().is_some() && !cursor.follows(": ; ,");
    is_titled
        && is_inside
        && (word.class == Class::Loaded || has_titled_neighbour)
        && !word.is("not no never neither nor either or and")
}

/// Whether the word before has the stem of one of `verbs`.
fn follows_verb(cursor: &Cursor<'_, '_>, verbs: &str) -> bool {
    cursor.previous().is_some_and(|word| verbs.split(' ').any(|verb| stem(verb) == word.stem))
}

fn has_row(cursor: &Cursor<'_, '_>, test: impl Fn(Property) -> bool) -> bool {
    cursor.setting.rows.iter().any(|row| row.is(&test))
}

fn precedes_value(cursor: &Cursor<'_, '_>) -> bool {
    cursor.next().is_some_and(|next| Amount::read(&cursor.text[next.span.start..]).is_some())
}

fn starts_noun_phrase(cursor: &Cursor<'_, '_>) -> bool {
    cursor.follows_class(&[Class::Determiner, Class::Possessive])
}

/// Some harmless words deny, with the right neighbour: "gave *up*", "*stopped* smoking", "tea-*free*".
fn is_loaded_here(cursor: &Cursor<'_, '_>) -> bool {
    let word = cursor.word();
    let follows_verb = |verbs| follows_verb(cursor, verbs);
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
        "last" | "middle" if cursor.precedes("name") => Class::Open,
        "somewhere"
            if cursor.precedes("in at")
                && !has_later(cursor, "front between left right middle") =>
        {
            Class::Adverb
        }
        // "Can speak French" and "can be found in Ely" are facts, but "can be the cook" is not.
        "can" if cursor.precedes("not only") || is_ability(cursor) => Class::Auxiliary,
        "can" if starts_noun_phrase(cursor) || !has_verb_next => Class::Open,
        "each" if follows_value => Class::Adverb,
        "each" | "every"
            if cursor.precedes(OCCASIONS)
                || cursor.precedes("day hour morning evening")
                || precedes_value(cursor) =>
        {
            Class::Determiner
        }
        "after" if follows_verb(cursor, "name model look") => Class::Preposition,
        "over" | "under" if is_plain_preposition(cursor) => Class::Preposition,
        "while"
            if cursor.next().is_some_and(|next| {
                next.word.ends_with("ing") || next.class == Class::Preposition
            }) =>
        {
            Class::Preposition
        }
        "when" if cursor.precedes("he she it they") => Class::Relative,
        "away" if follows_verb(cursor, "give run take pass get throw") => Class::Adverb,
        "together" if follows_verb(cursor, "put") => Class::Adverb,
        "there" if cursor.follows_class(&[Class::Verb, Class::Auxiliary]) => Class::Adverb,
        "them" if cursor.follows("with for to") => Class::Pronoun,
        "no" if cursor.precedes(".") => Class::Open,
        "and" if joins_verbs(cursor) => Class::Adverb,
        "left" | "right" | "all" | "best" | "top" if starts_compound(cursor) => Class::Open,
        "best" | "top"
            if !has_row(cursor, |own| matches!(own, Property::Rank | Property::Level))
                && !starts_noun_phrase(cursor) =>
        {
            Class::Adverb
        }
        "middle" | "center" | "centre" | "central"
            if !has_row(cursor, Property::is_spatial)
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
    let has_heights = has_row(cursor, |own| matches!(own, Property::Level | Property::Rank));
    !precedes_value(cursor)
        && !follows_gap
        && !has_heights
        && cursor.follows_class(&[Class::Verb, Class::Open])
}

fn has_later(cursor: &Cursor<'_, '_>, words: &str) -> bool {
    cursor.rest.iter().any(|word| word.is(words))
}

fn is_ability(cursor: &Cursor<'_, '_>) -> bool {
    match &cursor.rest[1..] {
        [be, verb, ..] if be.is("be") => verb.class == Class::Verb && is_past(&verb.word),
        [verb, ..] => verb.class == Class::Verb && !starts_noun_phrase(cursor),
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

fn of_loaded_word(cursor: &Cursor<'_, '_>, token: &Token<'_>) -> Class {
    let word = cursor.word();
    let follows_modifier =
        cursor.follows("per") || cursor.follows_class(&[Class::Name, Class::Value, Class::Open]);
    let is_in_noun_phrase = starts_noun_phrase(cursor) || follows_modifier;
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
        "winner" if !has_row(cursor, |own| matches!(own, Property::Rank | Property::Order)) => {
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
