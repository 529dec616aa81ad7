//! Gives a word that has two classes the one that its neighbours call for: "Ann *left* in May" is
//! not about sides, and "*last* season" compares nothing.

use super::cursor::Cursor;
use super::{loaded, logical, qualifier};
use crate::english::lexicon::{Class, Gender, gender_of, is_in, is_title, stem};
use crate::english::read::token::Token;
use crate::model::{Amount, Symbol};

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
        _ if qualifier::is_qualifier(cursor) => Class::Logical,
        _ if word.class == Class::Logical => logical::class_of(cursor),
        "miss" if word.is_capitalised() => of_title(cursor, token),
        _ if word.class == Class::Loaded => loaded::class_of(cursor, token),
        _ if loaded::is_loaded_here(cursor) => Class::Loaded,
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
