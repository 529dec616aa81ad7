//! Decides whether words that look like a name are one. `Will` may be a boy or a verb, and
//! `watches` a gift or what someone does.

use super::cursor::Cursor;
use crate::english::lexicon::{Class, graded, is_past};
use crate::english::read::setting::{Likeness, Match, Named};
use crate::english::read::token::Token;

pub(super) struct Found {
    name: Match,
    /// Whether the words could as well be ordinary ones.
    is_in_doubt: bool,
}

pub(super) fn find(cursor: &Cursor<'_, '_>) -> Option<Found> {
    let name = cursor.setting.names.find(cursor.rest)?;
    let word = cursor.word();
    let is_in_doubt = if word.follows_quote {
        false
    } else if name.length > 1 {
        // "the one" is not the film `The One`.
        let is_ordinary = cursor.rest[..name.length].iter().all(|own| own.class != Class::Open);
        if name.lacks_capital && is_ordinary {
            return None;
        }
        false
    } else if is_chance_likeness(cursor, &name) {
        return None;
    } else if matches!(word.class, Class::Open | Class::Kin | Class::Verb) {
        may_be_ordinary(cursor, &name)
    } else if is_no_function_word(cursor, &name) {
        false
    } else {
        return None;
    };
    Some(Found { name, is_in_doubt })
}

/// Whether a word that is not spelt as the name is has a better reason to be there: `player` in a
/// puzzle about players, though `play` is a symbol.
fn is_chance_likeness(cursor: &Cursor<'_, '_>, name: &Match) -> bool {
    let stem = &cursor.word().stem;
    match name.likeness {
        _ if matches!(name.named[0], Named::Group(_)) => false,
        Likeness::Exact | Likeness::Caseless => false,
        _ if name.lacks_capital => true,
        // "Was shipped" is not the gift `ship`, though "swam" is the sport `swimming`.
        _ if is_past(&cursor.word().word) && !name.is_activity => true,
        Likeness::Inflected => !cursor.setting.rows_named(stem).is_empty(),
        Likeness::Shortened | Likeness::Derived => cursor.setting.is_attested(stem),
    }
}

fn may_be_ordinary(cursor: &Cursor<'_, '_>, name: &Match) -> bool {
    let word = cursor.word();
    if name.likeness == Likeness::Derived {
        return !word.is_capitalised();
    }
    // "lucky" is hardly the dog `Lucky`, if the writer uses capitals.
    if name.lacks_capital && cursor.text.contains(char::is_uppercase) {
        return true;
    }
    if word.class != Class::Verb
        || word.is_capitalised()
        || cursor.follows_class(&[Class::Determiner])
    {
        return false;
    }
    let may_be_inflected_verb = name.likeness >= Likeness::Inflected && !cursor.is_object();
    may_be_inflected_verb || name.lacks_capital || cursor.follows("will do does did not to must")
}

/// For a name such as `A`, `Will` or `left`.
fn is_no_function_word(cursor: &Cursor<'_, '_>, name: &Match) -> bool {
    let word = cursor.word();
    match name.likeness {
        Likeness::Exact => {}
        Likeness::Caseless => {
            return word.class == Class::Loaded && cursor.is_object() && !cursor.precedes("of");
        }
        _ => return false,
    }
    // "It is rated R" may be about the film, but "It is not true that" is not.
    let is_subject = word.class == Class::Pronoun
        && !cursor.rest.iter().any(|later| later.is("true false case"));
    let is_all_capitals = word.text.len() > 1 && !word.text.contains(char::is_lowercase);
    if word.is_capitalised() && (cursor.previous().is_some() || is_all_capitals || is_subject) {
        return true;
    }
    match word.class {
        Class::Determiner => !cursor.next().is_some_and(|next| {
            let is_noun = next.class == Class::Verb && !next.word.ends_with('s');
            let is_adjective = next.class == Class::Open || graded(&next.word).is_some();
            is_noun || is_adjective || next.follows_quote
        }),
        Class::Auxiliary => word.is_capitalised(),
        Class::Loaded => !cursor.precedes("of"),
        Class::Logical => {
            let is_a_place = word.is("left right middle center centre");
            (is_a_place || graded(&word.word).is_some()) && !cursor.precedes("of than to from")
        }
        _ => false,
    }
}

impl Found {
    /// In pieces.
    pub fn length(&self) -> usize {
        self.name.length
    }

    pub fn apply(&self, cursor: &Cursor<'_, '_>, token: &mut Token<'_>) {
        token.rows.clear();
        for &named in &self.name.named {
            match named {
                Named::Symbol(symbol) => token.symbols.push(symbol),
                Named::Group(group) => token.group = Some(group),
                Named::Row(row) => token.rows.push(row),
            }
        }
        let first = cursor.word();
        if token.symbols.is_empty() && token.group.is_none() {
            token.class = if first.class == Class::Verb { Class::Verb } else { Class::Open };
        } else if self.is_in_doubt {
            token.may_be_plain = true;
        } else {
            token.class = Class::Name;
            token.may_be_verb =
                matches!(first.class, Class::Verb | Class::Auxiliary) && !first.is_capitalised();
        }
    }
}
