//! Why a text is not a puzzle.

use std::fmt;

use dlx_core::Diagnostic;

/// Of a longer line, an error keeps only so many bytes. JSON may have a million records on one.
const LONGEST_TEXT: usize = 4096;
/// So many characters of a value are enough to recognise it by.
const LONGEST_EXCERPT: usize = 40;

/// What is wrong with a puzzle's text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

/// Boxed, so that a `Result` with a [`ReadError`] stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: usize,
    text: String,
    diagnostic: Diagnostic,
}

impl ReadError {
    pub(crate) fn new(line: usize, text: &str, diagnostic: Diagnostic) -> Self {
        if text.len() <= LONGEST_TEXT {
            return Self(Box::new(Details { line, text: text.to_owned(), diagnostic }));
        }
        let span = diagnostic.span();
        let start = floor_char_boundary(text, span.start.saturating_sub(LONGEST_TEXT / 2));
        let end = floor_char_boundary(text, start + LONGEST_TEXT);
        let within = span.start - start..span.end.min(end) - start;
        let mut moved = Diagnostic::new(within, diagnostic.message());
        if let Some(help) = diagnostic.help() {
            moved = moved.with_help(help);
        }
        Self::new(line, &text[start..end], moved)
    }

    /// An error that has a line for its place, but no text to point into.
    pub(crate) fn at_line(line: usize, message: &str) -> Self {
        Self::new(line, "", Diagnostic::new(0..0, message))
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.diagnostic = self.0.diagnostic.with_help(help);
        self
    }

    /// The same complaint at another place, which `error` makes an error at.
    pub(crate) fn moved(&self, error: impl FnOnce(String) -> Self) -> Self {
        let moved = error(self.diagnostic().message().to_owned());
        match self.diagnostic().help() {
            Some(help) => moved.with_help(help),
            None => moved,
        }
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The text of that line, or of a very long one the part round the cause.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The cause. Its span is within [`text`](Self::text).
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0.diagnostic
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line(), self.diagnostic().message())
    }
}

impl std::error::Error for ReadError {}

/// The start of a value, safe to print in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_EXCERPT).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    start.replace(char::is_control, " ") + ellipsis
}

/// The last place up to `at` where `text` can be cut.
pub(crate) fn floor_char_boundary(text: &str, at: usize) -> usize {
    (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
