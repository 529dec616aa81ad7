//! Tells one phrase from several that are run together, by where the verbs are. "Ben's car bought
//! in May" is one, and "Ben's car is blue" is not.

use std::ops::Range;

use crate::english::lexicon::{Class, is_past};
use crate::english::read::token::{Token, Tokens};

/// What some words are to their sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Noun,
    /// What follows `who` or `where`.
    Relative,
    Predicate,
}

/// `mentions` are the indexes of the words that mention symbols, in order.
pub(super) fn is_one_phrase(words: Tokens<'_>, mentions: &[usize], role: Role) -> bool {
    let (Some(&first), Some(&last)) = (mentions.first(), mentions.last()) else { return true };
    if role == Role::Noun && (starts_as_clause(words, first) || is_gapped(words, mentions)) {
        return false;
    }
    let has_main_verb = |span: Range<usize>| {
        span.filter(|index| !mentions.contains(index)).any(|index| is_main_verb(words, index))
    };
    // In "where the horse is kept in May", the clause's own verb comes after the first symbol.
    if role == Role::Relative && !words[..first].iter().any(Token::is_verb) {
        return !has_main_verb(mentions.get(1).map_or(last, |&second| second)..last);
    }
    !has_main_verb(first..last) && !has_complement(&words[last..])
}

/// "She has the cat" is no noun phrase, though "the farm Michael will dust in May" is.
fn starts_as_clause(words: Tokens<'_>, first_mention: usize) -> bool {
    let follows_name = |index: usize| index > 1 && words[index - 1].is_capitalised();
    let has_verb =
        (1..first_mention).any(|index| words[index].is_finite_auxiliary() && !follows_name(index));
    (has_verb && !words[0].is("whoever")) || words[0].is("he she they")
}

/// "Ben the dog", as in "Ann has the cat and Ben the dog".
fn is_gapped(words: Tokens<'_>, mentions: &[usize]) -> bool {
    mentions.windows(2).any(|pair| words[pair[0] + 1].class == Class::Determiner)
}

/// For a word that is not the first.
fn is_main_verb(words: Tokens<'_>, index: usize) -> bool {
    let word = &words[index];
    let previous = &words[index - 1];
    let is_modifier = word.word.ends_with("ing") || word.is("named called titled numbered aged");
    let is_noun_or_infinitive = previous.class == Class::Determiner
        || (previous.class == Class::Preposition && !is_past(&word.word));
    let has_object = words
        .get(index + 1)
        .is_some_and(|next| next.is_mention() || next.class == Class::Determiner);
    word.is_verb() && !is_modifier && !is_noun_or_infinitive && (word.is_finite() || has_object)
}

/// "The cat is the animal", as in "the cat is the animal bought in May".
fn has_complement(words: Tokens<'_>) -> bool {
    let mut from_verb = words.iter().skip_while(|word| !word.is_finite_auxiliary());
    from_verb.any(|word| word.class == Class::Determiner)
}
