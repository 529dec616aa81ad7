//! Turns a sentence into tokens. At each word it looks for a [`name`] and for a [`value`], and
//! takes the longer. An ordinary word gets the [`class`] that its neighbours call for.

mod class;
mod cursor;
mod harmless;
mod idiom;
mod loaded;
mod logical;
mod name;
mod qualifier;
mod stop;
mod value;

pub(super) use harmless::mark_harmless;

use super::pieces::pieces;
use super::setting::Setting;
use super::token::Token;
use cursor::Cursor;

pub(super) fn scan<'t>(setting: &Setting<'_>, text: &'t str) -> Vec<Token<'t>> {
    let pieces = pieces(text);
    let mut tokens: Vec<Token<'t>> = Vec::new();
    let mut rest = &pieces[..];
    while !rest.is_empty() {
        let cursor = Cursor { setting, text, earlier: &tokens, rest };
        let (token, length) = next_token(&cursor);
        let expansion = idiom::expand(&cursor, &token);
        let is_dropped = token.is(".") && stop::is_abbreviating_stop(&cursor);
        // `and/or` is `or`.
        if let [.., and, slash] = &tokens[..]
            && and.is("and")
            && slash.is("/")
            && token.is("or")
        {
            tokens.truncate(tokens.len() - 2);
        }
        if let Some(mut words) = expansion {
            // "Directly follows" is "comes directly after".
            if let Some(adverb) = tokens.pop_if(|word| word.is("directly immediately")) {
                words.insert(1, adverb);
            }
            tokens.extend(words);
        } else if !is_dropped {
            tokens.push(token);
        }
        rest = &rest[length..];
    }
    tokens
}

/// With the number of pieces that it takes.
fn next_token<'t>(cursor: &Cursor<'_, 't>) -> (Token<'t>, usize) {
    if let Some(found) = idiom::fixed_phrase(cursor) {
        return found;
    }
    let name = name::find(cursor);
    let name_length = name.as_ref().map_or(0, name::Found::length);
    let value_length = value::length(cursor);
    let length = name_length.max(value_length).max(1);

    let mut token = cursor.plain_token(length);
    if let Some(name) = name.filter(|_| name_length == length) {
        name.apply(cursor, &mut token);
    }
    let has_values = |&symbol| {
        let row = cursor.setting.row_of(symbol);
        row.measure().is_some() && row.property.is_some()
    };
    if value_length == length || (token.symbols.iter().any(has_values) && !token.may_be_plain) {
        value::apply(cursor, &mut token);
    } else if name_length == 0 {
        class::settle(cursor, &mut token);
    }
    (token, length)
}
