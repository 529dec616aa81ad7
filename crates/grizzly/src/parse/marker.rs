//! The number, letter or bullet before an entry of a list.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while, take_while_m_n, take_while1};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{eof, map, map_opt, opt, peek, recognize, value};
use nom::sequence::{delimited, preceded, terminated};

use super::fault::Parsed;
use super::field::space;
use super::prose::EMPHASIS;

/// A longer number is a year, as in a line that starts `1972. The`.
const MOST_DIGITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    Number(usize),
    /// `a)` is 1.
    Letter(usize),
    Bullet,
}

impl Marker {
    /// Its number, or the rank of its letter.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Number(number) | Self::Letter(number) => Some(number),
            Self::Bullet => None,
        }
    }
}

/// A line's marker, and what follows it. `- 3.` is a number.
pub(super) fn split_marker(line: &str) -> Option<(Marker, &str)> {
    let numbered = preceded(opt(bullet), delimited(emphasis, count, (emphasis, gap)));
    let (rest, marker) = alt((numbered, value(Marker::Bullet, bullet))).parse(line).ok()?;
    Some((marker, rest))
}

/// A number with only space after it, or a capital with a full stop. Either may as well be the first
/// word of a sentence.
pub(super) fn split_bare_number(line: &str) -> Option<(usize, &str)> {
    let letter = map(terminated(satisfy(|c| c.is_ascii_uppercase()), char('.')), rank);
    let (rest, number) =
        terminated(alt((number, letter)), take_while1(char::is_whitespace)).parse(line).ok()?;
    Some((number, rest))
}

/// A number of any length with its stop, which is a marker only where the clues have counted up to it.
pub(super) fn split_long_number(line: &str) -> Option<(usize, &str)> {
    let number =
        map_opt(take_while1(|c: char| c.is_ascii_digit()), |digits: &str| digits.parse().ok());
    let (rest, number) = terminated(number, (one_of(".):"), gap)).parse(line).ok()?;
    Some((number, rest))
}

fn bullet(input: &str) -> Parsed<'_, &str> {
    // These are never a sign or part of a word, so they need no space after them.
    let round = recognize((one_of("•◦▪●○■□☐‣·"), space));
    let plain = recognize((one_of("-*+–—"), take_while1(char::is_whitespace)));
    alt((round, plain)).parse(input)
}

fn count(input: &str) -> Parsed<'_, Marker> {
    let stop = || recognize(one_of(".):"));
    let dash = || recognize((space, one_of("-–—"), peek(char(' '))));
    let word = (alt((tag_no_case("clue"), tag_no_case("hint"))), space, opt(char('#')));
    let numbered = alt((
        delimited(word, number, (emphasis, alt((stop(), dash(), eof)))),
        delimited(one_of("(["), number, one_of(")]")),
        delimited(
            opt(char('#')),
            number,
            (emphasis, alt((recognize((stop(), opt(char(')')))), dash()))),
        ),
    ));
    // `B. cereus` is a name, and so a capital with a full stop is no marker.
    let lettered = alt((
        delimited(opt(char('(')), satisfy(|c| c.is_ascii_alphabetic()), char(')')),
        terminated(satisfy(|c| c.is_ascii_lowercase()), (char('.'), peek(char(' ')))),
    ));

    alt((map(numbered, Marker::Number), map(lettered, |letter| Marker::Letter(rank(letter)))))
        .parse(input)
}

fn rank(letter: char) -> usize {
    usize::from(letter.to_ascii_lowercase() as u8 - b'a') + 1
}

fn number(input: &str) -> Parsed<'_, usize> {
    let digits = take_while_m_n(1, MOST_DIGITS, |c: char| c.is_ascii_digit());
    map_opt(digits, |digits: &str| digits.parse().ok()).parse(input)
}

fn emphasis(input: &str) -> Parsed<'_, &str> {
    take_while(|c| EMPHASIS.contains(&c)).parse(input)
}

/// `1.Ann` has a marker, and `1.5` and `9:30` have none.
fn gap(input: &str) -> Parsed<'_, &str> {
    let capital = recognize(peek(satisfy(char::is_uppercase)));
    alt((take_while1(char::is_whitespace), eof, capital)).parse(input)
}

/// The number or the rank of the letter before a line.
pub(super) fn printed_number(line: &str) -> Option<usize> {
    let (marker, _) = split_marker(line)?;
    marker.number()
}
