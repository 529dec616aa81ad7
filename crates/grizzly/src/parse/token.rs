//! The words and marks of a `?` clue, and what to say when the wrong one comes.

use nom::Parser;
use nom::bytes::complete::take_till1;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, map_opt, opt, verify};
use nom::sequence::preceded;

use super::fault::{COMMENT_HELP, Fault, Parsed};
use super::field::{line_end, space};
use crate::model::quoting::{PUNCTUATION, is_syntax};

/// What [`unexpected`] is told to want after a complete operand.
pub(super) const AN_OPERATOR: &str = "an operator";

const GENERAL_HELP: &str = "a condition looks like `abs(cat - dog) = 2`; \
                            a symbol that is spelt as an operator needs quotes";

/// How each of some operators is spelt.
pub(super) type Spellings<T> = &'static [(&'static str, T)];

/// The next word, up to a space, a parenthesis or a comma.
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let ends_word = |c: char| c.is_whitespace() || PUNCTUATION.contains(&c);
    preceded(space, take_till1(ends_word)).parse(input)
}

pub(super) fn keyword<'t>(wanted: &str, input: &'t str) -> Parsed<'t, &'t str> {
    verify(word, |word: &str| word == wanted).parse(input)
}

/// One of the `operators`: as it is written, and what it means.
pub(super) fn operator<T: Copy>(operators: Spellings<T>, input: &str) -> Parsed<'_, (&str, T)> {
    let look_up = |word| {
        let &(_, meaning) = operators.iter().find(|&&(spelling, _)| spelling == word)?;
        Some((word, meaning))
    };
    map_opt(word, look_up).parse(input)
}

pub(super) fn punctuation(mark: char, input: &str) -> Parsed<'_, char> {
    preceded(space, char(mark)).parse(input)
}

/// A `)` that must come.
pub(super) fn closing_parenthesis(input: &str) -> Parsed<'_, char> {
    punctuation(')', input).or_else(|_| unexpected(input, "`)`").raise())
}

/// Whether a word is an operator, or part of `if … then`.
pub(super) fn is_operator(word: &str) -> bool {
    word == "==" || (is_syntax(word) && !word.contains(PUNCTUATION))
}

pub(super) fn is_number(word: &str) -> bool {
    let number = (opt(one_of("-−")), digit1::<_, Fault<'_>>, opt((char('.'), digit1)));
    all_consuming(number).parse(word).is_ok()
}

/// The fault of having `input` where `wanted` should be.
pub(super) fn unexpected<'t>(input: &'t str, wanted: &str) -> Fault<'t> {
    let input = input.trim_start();
    if line_end(input).is_ok() {
        let message = format!("the clue ends where {wanted} should be");
        return Fault::new(&input[..0], message, GENERAL_HELP);
    }
    let found = match word(input) {
        Ok((_, word)) => word,
        // Only punctuation is no word, and each mark is one byte.
        Err(_) => &input[..1],
    };
    Fault::new(found, format!("expected {wanted}, not `{found}`"), help_for(found, wanted))
}

fn help_for(found: &str, wanted: &str) -> &'static str {
    match found {
        "<>" | "≠" => "write `!=`",
        "&&" | "||" | "!" => "write `and`, `or` or `not`",
        "/" => "there is no division; multiply the other side",
        ")" => "this `)` has no `(`",
        "," => "a number has no thousands separator, and a symbol with a comma needs quotes",
        "if" | "not" => "put parentheses round it and its condition",
        _ if found.starts_with('#') => COMMENT_HELP,
        _ if wanted == AN_OPERATOR && is_number(found) => {
            "a number has no thousands separator, and an operator has a space on each side"
        }
        _ if found.len() > 1 && found.contains(['=', '<', '>', '+', '-', '*', '%']) => {
            "operators need spaces round them"
        }
        _ if wanted == AN_OPERATOR => {
            "the operators are = != < <= > >= + - * % and or xor; \
             a symbol with a space needs quotes"
        }
        _ => GENERAL_HELP,
    }
}
