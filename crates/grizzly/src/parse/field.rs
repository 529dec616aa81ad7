//! Splits a line into fields: bare words, quoted symbols, and a comment.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1, take_while};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{consumed, eof, map, opt, peek, recognize, rest, value};
use nom::error::{ErrorKind, ParseError};
use nom::multi::fold_many0;
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::model::quoting::opens_quote;

/// A mistake at `place`, which is a slice of the puzzle's text.
#[derive(Debug)]
pub struct Fault<'t> {
    pub place: &'t str,
    pub message: String,
    pub help: String,
}

impl<'t> Fault<'t> {
    pub fn new(place: &'t str, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { place, message: message.into(), help: help.into() }
    }

    /// Ends the parse of the line.
    pub fn raise<T>(self) -> Parsed<'t, T> {
        Err(nom::Err::Failure(self))
    }
}

/// nom's own errors only make it try the next alternative, so they carry no words.
impl<'t> ParseError<&'t str> for Fault<'t> {
    fn from_error_kind(place: &'t str, _: ErrorKind) -> Self {
        Self::new(place, "", "")
    }

    fn append(_: &'t str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub type Parsed<'t, T> = IResult<&'t str, T, Fault<'t>>;

#[derive(Clone, Debug)]
pub struct Field<'t> {
    /// As written.
    pub source: &'t str,
    /// The row's name, in `drink:"root beer"` or `"first name":Ann`.
    pub row: Option<Cow<'t, str>>,
    /// Without its quotes.
    pub word: Cow<'t, str>,
    pub quoted: bool,
}

pub fn space(input: &str) -> Parsed<'_, &str> {
    take_while(char::is_whitespace).parse(input)
}

/// The end of the line, with the words of its comment if it has one.
pub fn line_end(input: &str) -> Parsed<'_, Option<&str>> {
    let alone = peek(alt((eof, recognize(satisfy(char::is_whitespace)))));
    let comment = map(preceded((char('#'), alone), rest), |words: &str| Some(words.trim()));
    preceded(space, alt((value(None, eof), comment))).parse(input)
}

/// Text in double quotes, where a doubled quote stands for one.
pub fn quotation(input: &str) -> Parsed<'_, String> {
    let (inside, opener) = satisfy(opens_quote).parse(input)?;
    let until = |closers: &'static str| {
        let doubled = alt((value("\"", tag("\"\"")), value("”", tag("””"))));
        let piece = alt((take_till1(|c| closers.contains(c) || c == '"'), doubled));
        let stray = recognize(satisfy(|c| c == '"' && !closers.contains(c)));
        let text = fold_many0(alt((piece, stray)), String::new, |text, piece| text + piece);
        terminated(text, one_of(closers))
    };
    // An editor may have curled one quote of a pair and not the other.
    let closers = if opener == '"' { ["\"", "”"] } else { ["”“", "\""] };
    match alt((until(closers[0]), until(closers[1]))).parse(inside) {
        Ok((after, text)) if text.is_empty() => {
            let place = &input[..input.len() - after.len()];
            Fault::new(place, "these quotes are empty", "write a symbol between them").raise()
        }
        Err(nom::Err::Error(_)) => {
            let help = "close it on the same line; inside quotes, write a quote as `\"\"`";
            Fault::new(input.trim_end(), "this quote is never closed", help).raise()
        }
        result => result,
    }
}

/// What a field depends on besides its own text.
pub struct Context<'c> {
    /// Whether a word is the name of a row.
    pub is_row: &'c dyn Fn(&str) -> bool,
    /// Characters that end a bare word, besides white space.
    pub stops: &'c [char],
}

impl Context<'_> {
    pub fn field<'t>(&self, input: &'t str) -> Parsed<'t, Field<'t>> {
        let named =
            (self.row_name(), alt((map(quotation, |word| (word.into(), true)), self.bare())));
        let (after, (source, (row, (word, quoted)))) = consumed(alt((
            map(named, |(row, word)| (Some(row), word)),
            map(terminated(quotation, char(':')), |row| (Some(row.into()), ("".into(), true))),
            map(quotation, |word| (None, (word.into(), true))),
            map(self.bare(), |word| (None, word)),
        )))
        .parse(input)?;
        if after.starts_with(|c: char| !c.is_whitespace() && c != ',' && !self.stops.contains(&c)) {
            let place = after.split(char::is_whitespace).next().unwrap_or(after);
            let help = "put a space after it; inside quotes, write a quote as `\"\"`";
            return Fault::new(place, "this follows a closing quote", help).raise();
        }
        Ok((after, Field { source, row, word, quoted }))
    }

    /// `name:` before a quote, or `"name":` before a symbol. Plain `name:word` is one bare word,
    /// because a symbol that is spelt that way comes first.
    fn row_name<'t>(&self) -> impl Fn(&'t str) -> Parsed<'t, Cow<'t, str>> {
        move |input| {
            let word = input.split(char::is_whitespace).next().unwrap_or(input);
            let named = |&(at, _): &(usize, &str)| {
                word[at + 1..].starts_with(opens_quote) && (self.is_row)(&word[..at])
            };
            match word.match_indices(':').find(named) {
                Some((at, _)) => Ok((&input[at + 1..], input[..at].into())),
                None => map(terminated(quotation, char(':')), Cow::from).parse(input),
            }
        }
    }

    /// A word up to white space, less a final comma.
    fn bare<'t>(&self) -> impl Fn(&'t str) -> Parsed<'t, (Cow<'t, str>, bool)> {
        move |input| {
            let (_, word) =
                take_till1(|c: char| c.is_whitespace() || self.stops.contains(&c)).parse(input)?;
            let word = word.strip_suffix(',').unwrap_or(word);
            Ok((&input[word.len()..], (word.into(), false)))
        }
    }

    /// The fields of the rest of a line, and its comment.
    pub fn fields<'t>(
        &self,
        mut input: &'t str,
    ) -> Result<(Vec<Field<'t>>, Option<&'t str>), Fault<'t>> {
        let mut fields = Vec::new();
        loop {
            if let Ok((_, comment)) = line_end(input) {
                return Ok((fields, comment));
            }
            let (after, field) =
                finish(delimited(space, |i| self.field(i), opt(char(','))).parse(input))?;
            fields.extend((!field.source.is_empty()).then_some(field));
            input = after;
        }
    }
}

pub fn finish<'t, T>(result: Parsed<'t, T>) -> Result<(&'t str, T), Fault<'t>> {
    nom::Finish::finish(result)
}
