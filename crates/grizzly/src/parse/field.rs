//! Splits a line into fields: bare words, quoted symbols, and a comment.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1, take_while};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{consumed, eof, map, opt, peek, recognize, rest, value};
use nom::multi::fold_many0;
use nom::sequence::{delimited, preceded, terminated};
use nom::{Finish, Parser};

use super::fault::{Fault, Parsed};
use crate::model::quoting::opens_quote;

/// A symbol, a sign or a row's name, as one stretch of a line.
#[derive(Clone, Debug)]
pub(super) struct Field<'t> {
    /// As written.
    pub source: &'t str,
    /// The row's name, in `drink:"root beer"` or `"first name":Ann`.
    pub row: Option<Cow<'t, str>>,
    /// Without its quotes.
    pub word: Cow<'t, str>,
    pub is_quoted: bool,
}

/// A field, less its row's name.
struct Word<'t> {
    text: Cow<'t, str>,
    is_quoted: bool,
}

pub(super) fn space(input: &str) -> Parsed<'_, &str> {
    take_while(char::is_whitespace).parse(input)
}

/// The end of the line, with the words of its comment if it has one.
pub(super) fn line_end(input: &str) -> Parsed<'_, Option<&str>> {
    let stands_alone = peek(alt((eof, recognize(satisfy(char::is_whitespace)))));
    let words = preceded((char('#'), stands_alone), rest);
    let comment = map(words, |words: &str| Some(words.trim()));
    preceded(space, alt((value(None, eof), comment))).parse(input)
}

/// Text in double quotes, where a doubled quote stands for one.
fn quotation(input: &str) -> Parsed<'_, String> {
    let (inside, opener) = satisfy(opens_quote).parse(input)?;
    // An editor may have curled one quote of a pair and not the other.
    let matching = if opener == '"' { "\"" } else { "”“" };
    let mismatched = if opener == '"' { "”" } else { "\"" };
    match alt((text_between(opener, matching), text_between(opener, mismatched))).parse(inside) {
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

/// The inside of a quotation, and then one of `closers`. It fails at another `opener`, so that the
/// search for a closer does not run through the rest of the line.
fn text_between<'t>(
    opener: char,
    closers: &'static str,
) -> impl Parser<&'t str, Output = String, Error = Fault<'t>> {
    let plain = take_till1(move |c| closers.contains(c) || c == '"' || c == opener);
    let doubled = alt((value("\"", tag("\"\"")), value("”", tag("””"))));
    let stray_quote = recognize(satisfy(move |c| c == '"' && !closers.contains(c)));
    let piece = alt((plain, doubled, stray_quote));
    let text = fold_many0(piece, String::new, |text, piece| text + piece);
    terminated(text, one_of(closers))
}

/// `"name":`.
fn quoted_row_name(input: &str) -> Parsed<'_, Cow<'_, str>> {
    map(terminated(quotation, char(':')), Cow::from).parse(input)
}

fn quoted_word(input: &str) -> Parsed<'_, Word<'_>> {
    map(quotation, |text| Word { text: text.into(), is_quoted: true }).parse(input)
}

/// `input` up to its first white space.
fn up_to_space(input: &str) -> &str {
    input.split(char::is_whitespace).next().unwrap_or(input)
}

/// What a field depends on besides its own text.
pub(super) struct Context<'c> {
    /// Whether a word is the name of a row.
    pub is_row: &'c dyn Fn(&str) -> bool,
    /// Characters that end a bare word, besides white space.
    pub stops: &'c [char],
}

impl Context<'_> {
    /// Hands `each` the fields of the rest of a line, and returns its comment.
    pub fn line<'t>(
        &self,
        mut input: &'t str,
        mut each: impl FnMut(Field<'t>) -> Result<(), Fault<'t>>,
    ) -> Result<Option<&'t str>, Fault<'t>> {
        loop {
            if let Ok((_, comment)) = line_end(input) {
                return Ok(comment);
            }
            let mut next_field = delimited(space, |input| self.field(input), opt(char(',')));
            let (after, field) = next_field.parse(input).finish()?;
            // A comma that stands alone gives an empty field.
            if !field.source.is_empty() {
                each(field)?;
            }
            input = after;
        }
    }

    pub fn field<'t>(&self, input: &'t str) -> Parsed<'t, Field<'t>> {
        let word = |input| alt((quoted_word, |input| self.bare_word(input))).parse(input);
        let row_name = |input| self.row_name(input);
        let no_word = || Word { text: "".into(), is_quoted: true };
        let row_and_word = alt((
            map((row_name, word), |(row, word)| (Some(row), word)),
            map(quoted_row_name, |row| (Some(row), no_word())),
            map(word, |word| (None, word)),
        ));
        let (after, (source, (row, word))) = consumed(row_and_word).parse(input)?;
        if after.starts_with(|c: char| c != ',' && !self.ends_word(c)) {
            let help = "put a space after it; inside quotes, write a quote as `\"\"`";
            return Fault::new(up_to_space(after), "this follows a closing quote", help).raise();
        }
        Ok((after, Field { source, row, word: word.text, is_quoted: word.is_quoted }))
    }

    /// `name:` before a quote, or `"name":` before a symbol. Plain `name:word` is one bare word,
    /// because a symbol that is spelt that way comes first.
    fn row_name<'t>(&self, input: &'t str) -> Parsed<'t, Cow<'t, str>> {
        let word = input.split(|c| self.ends_word(c)).next().unwrap_or(input);
        for (colon, _) in word.match_indices(':') {
            let name = &input[..colon];
            let after = &input[colon + 1..];
            if after.starts_with(opens_quote) && (self.is_row)(name) {
                return Ok((after, name.into()));
            }
        }
        quoted_row_name(input)
    }

    /// A word up to white space or a stop, less a final comma.
    fn bare_word<'t>(&self, input: &'t str) -> Parsed<'t, Word<'t>> {
        let (_, text) = take_till1(|c| self.ends_word(c)).parse(input)?;
        let text = text.strip_suffix(',').unwrap_or(text);
        Ok((&input[text.len()..], Word { text: text.into(), is_quoted: false }))
    }

    fn ends_word(&self, c: char) -> bool {
        c.is_whitespace() || self.stops.contains(&c)
    }
}

/// The words of a line without their quotes, or `None` if it cannot be split.
pub(crate) fn split_words(line: &str, is_row: &dyn Fn(&str) -> bool) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let split = Context { is_row, stops: &[] }.line(line, |field| {
        words.push(match field.row {
            Some(row) => format!("{row}:{}", field.word),
            None => field.word.into_owned(),
        });
        Ok(())
    });
    split.is_ok().then_some(words)
}
