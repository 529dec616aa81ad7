//! Why a text is not a puzzle.

use std::fmt;

use dlx_core::Diagnostic;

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
    pub(super) fn new(line: usize, text: &str, diagnostic: Diagnostic) -> Self {
        Self(Box::new(Details { line, text: text.to_owned(), diagnostic }))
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

    /// The text of that line.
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
