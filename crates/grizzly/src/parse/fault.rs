//! Mistakes in a puzzle's text, as the parsers pass them around.

use std::ops::Range;

use dlx_core::Diagnostic;
use nom::IResult;
use nom::error::{ErrorKind, ParseError};

/// After this many errors the file is probably not a puzzle, and reading stops.
pub(super) const MAX_FAULTS: usize = 100;

pub(super) const COMMENT_HELP: &str = "a comment starts with `#` and a space";

/// A mistake at `place`, which is a slice of the puzzle's text.
#[derive(Debug)]
pub(super) struct Fault<'t> {
    place: &'t str,
    message: String,
    help: String,
}

pub(super) type Parsed<'t, T> = IResult<&'t str, T, Fault<'t>>;

impl<'t> Fault<'t> {
    pub fn new(place: &'t str, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { place, message: message.into(), help: help.into() }
    }

    pub fn place(&self) -> &'t str {
        self.place
    }

    /// This fault of a `formal` line, as one of the `sentence` that was read as it.
    pub fn moved_to<'s>(self, sentence: &'s str, formal: &str) -> Fault<'s> {
        let message = format!("this is read as `{formal}`, but {}", self.message);
        Fault::new(sentence, message, self.help)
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

/// The first [`MAX_FAULTS`] of `faults`, in the order of `text`.
pub(super) fn diagnostics(text: &str, mut faults: Vec<Fault<'_>>) -> Vec<Diagnostic> {
    faults.sort_by_key(|fault| span(text, fault.place).start);
    faults.truncate(MAX_FAULTS);
    faults
        .into_iter()
        .map(|fault| Diagnostic::new(span(text, fault.place), fault.message).with_help(fault.help))
        .collect()
}

/// Where `part`, a slice of `text`, lies in it.
pub(super) fn span(text: &str, part: &str) -> Range<usize> {
    let start = nom::Offset::offset(text, part);
    start..start + part.len()
}

/// "1 symbol", "2 symbols".
pub(super) fn symbol_count(count: usize) -> String {
    if count == 1 { "1 symbol".to_owned() } else { format!("{count} symbols") }
}
