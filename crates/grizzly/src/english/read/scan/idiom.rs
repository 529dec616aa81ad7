//! Verbs that are short for a comparison: `precedes` is "comes before".

use super::cursor::Cursor;
use crate::english::lexicon::{Class, stem};
use crate::english::read::token::Token;

/// Each verb, a harmless one for it, and the words of its link.
const IDIOMS: &[(&str, &str, &str)] = &[
    ("precede", "comes", "before"),
    ("predate", "comes", "before"),
    ("follow", "comes", "after"),
    ("beat", "finishes", "ahead of"),
    ("outrank", "ranks", "higher than"),
    ("outscore", "scores", "higher than"),
    ("outweigh", "weighs", "more than"),
];

/// The verb and the link that the word here stands for, if it is such a verb.
pub(super) fn expand<'t>(cursor: &Cursor<'_, 't>, token: &Token<'t>) -> Option<Vec<Token<'t>>> {
    if token.class != Class::Loaded
        || cursor.precedes("by")
        || cursor.follows_class(&[Class::Determiner])
    {
        return None;
    }
    let &(idiom, verb, link) = IDIOMS.iter().find(|(idiom, ..)| stem(idiom) == token.stem)?;
    // One may also follow cricket, or beat eggs.
    let is_meant = match idiom {
        "follow" => cursor.follows("directly immediately"),
        "beat" => cursor.next().is_some_and(|next| next.is_capitalised()),
        _ => true,
    };
    let as_word = |word: &str, class| Token {
        word: word.to_owned(),
        stem: stem(word),
        class,
        ..token.clone()
    };
    let link = link.split(' ').map(|word| as_word(word, Class::Logical));
    is_meant.then(|| [as_word(verb, Class::Verb)].into_iter().chain(link).collect())
}
