//! Words that stand for others: `precedes` is "comes before", and `nothing to do` is "not".

use super::cursor::Cursor;
use crate::english::lexicon::{Class, Property, stem};
use crate::english::read::token::Token;
use crate::model::CategoryId;

/// Each verb, a harmless one for it, and the words of its link.
const IDIOMS: &[(&str, &str, &str)] = &[
    ("precede", "comes", "before"),
    ("predate", "comes", "before"),
    ("follow", "comes", "after"),
    ("beat", "finishes", "ahead of"),
    ("outrank", "ranks", "higher than"),
    ("outscore", "scores", "higher than"),
    ("outweigh", "weighs", "more than"),
    ("outbid", "bid", "more than"),
    ("outearn", "earns", "more than"),
    ("outspend", "spends", "more than"),
    ("outsell", "sells", "more than"),
    ("outlast", "lasts", "longer than"),
    ("trail", "finishes", "behind"),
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
    let has_results = cursor
        .setting
        .row(CategoryId::FIRST)
        .is(|own| matches!(own, Property::Rank | Property::Score | Property::Duration));
    // One may also follow cricket, or beat eggs.
    let is_meant = match idiom {
        "follow" => cursor.follows("directly immediately"),
        "beat" | "trail" => cursor.next().is_some_and(|next| next.is_capitalised()) || has_results,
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

/// A phrase that counts as one word, with the number of its pieces.
pub(super) fn fixed_phrase<'t>(cursor: &Cursor<'_, 't>) -> Option<(Token<'t>, usize)> {
    const PHRASES: [(&[&str], &str, Class); 4] = [
        (&["nothing", "to", "do"], "not", Class::Logical),
        (&["anything", "to", "do"], "anyhow", Class::Adverb),
        (&["something", "to", "do"], "somehow", Class::Adverb),
        (&["at", "all"], "anyhow", Class::Adverb),
    ];
    let starts_with =
        |words: &[&str]| cursor.rest.iter().map(|piece| &piece.word).take(words.len()).eq(words);
    let (words, word, class) = PHRASES.into_iter().find(|(words, ..)| starts_with(words))?;
    let token = Token { word: word.to_owned(), class, ..cursor.plain_token(words.len()) };
    Some((token, words.len()))
}
