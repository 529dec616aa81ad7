//! Parsers for whole words, in any letter case.

use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::{map_opt, verify};
use nom::sequence::preceded;
use nom::{IResult, Parser};

pub(super) type Read<'t, T> = IResult<&'t str, T, ()>;

/// Each place of a sequence, from 1, with a space between its spellings.
pub(super) type Names = &'static [&'static str];

/// What may stand between two words of one value: `9 years`, `9-year`, `9years`.
pub(super) fn gap(input: &str) -> Read<'_, &str> {
    take_while(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '‑')).parse(input)
}

pub(super) fn letters(input: &str) -> Read<'_, &str> {
    take_while1(char::is_alphabetic).parse(input)
}

/// A word that is one of `spellings`, which have spaces between them.
pub(super) fn word<'t>(spellings: &str) -> impl Parser<&'t str, Output = &'t str, Error = ()> {
    verify(letters, move |word: &str| is_among(spellings, word))
}

/// The same, after any gap.
pub(super) fn next_word<'t>(spellings: &str) -> impl Parser<&'t str, Output = &'t str, Error = ()> {
    preceded(gap, word(spellings))
}

/// A word among `names`, as its place from 1.
pub(super) fn place_in<'t>(names: Names) -> impl Parser<&'t str, Output = i64, Error = ()> {
    map_opt(letters, move |word| {
        let (_, place) = names.iter().zip(1..).find(|(spellings, _)| is_among(spellings, word))?;
        Some(place)
    })
}

/// `spellings` are in lower case, and `word` is not empty.
fn is_among(spellings: &str, word: &str) -> bool {
    // Each word of a sentence is tried against every number, so the quick test comes first.
    let initial = word.as_bytes()[0].to_ascii_lowercase();
    let may_be_there = spellings.len() >= word.len() && spellings.as_bytes().contains(&initial);
    may_be_there
        && spellings.split_ascii_whitespace().any(|spelling| spelling.eq_ignore_ascii_case(word))
}
