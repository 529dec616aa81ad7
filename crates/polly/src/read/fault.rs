//! Errors and warnings about parts of the text.

use dlx_core::Diagnostic;
use nom::Offset;

use crate::model::limits::{MAX_CELLS, MAX_PLACES};

/// Later errors are often echoes of the first, and would push it off the screen.
const MOST_ERRORS: usize = 10;
/// A front end shows the first few, and counts the others.
const MOST_WARNINGS: usize = 100;

/// What is amiss with a slice of the text.
#[derive(Debug)]
pub(crate) struct Fault<'t> {
    at: &'t str,
    /// Its span is not yet known.
    diagnostic: Diagnostic,
}

impl<'t> Fault<'t> {
    pub fn new(at: &'t str, message: impl Into<String>) -> Self {
        Self { at, diagnostic: Diagnostic::new(0..0, message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { diagnostic: self.diagnostic.with_help(help), ..self }
    }

    /// Makes the help "did you mean", if the slice is spelt nearly as one of `known` is.
    pub fn suggesting<'k>(self, known: impl IntoIterator<Item = &'k str>) -> Self {
        Self { diagnostic: self.diagnostic.suggesting(self.at, known), ..self }
    }

    pub fn message(&self) -> &str {
        self.diagnostic.message()
    }

    fn located(&self, text: &str) -> Diagnostic {
        let start = text.offset(self.at);
        let located = Diagnostic::new(start..start + self.at.len(), self.message());
        match self.diagnostic.help() {
            Some(help) => located.with_help(help),
            None => located,
        }
    }
}

pub(super) fn too_many_cells(at: &str) -> Fault<'_> {
    Fault::new(at, format!("this is over the limit of {MAX_CELLS} cells"))
}

pub(super) fn too_large(at: &str) -> Fault<'_> {
    let message = format!("this picture is over the limit of {MAX_PLACES} places");
    Fault::new(at, message).help("that is its rows, times its columns, times its layers")
}

/// The faults that have been found in one text.
pub(super) struct Log<'t> {
    text: &'t str,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl<'t> Log<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, errors: Vec::new(), warnings: Vec::new() }
    }

    pub fn error(&mut self, fault: Fault<'t>) {
        if !self.is_full() {
            self.errors.push(fault.located(self.text));
        }
    }

    pub fn warn(&mut self, fault: Fault<'t>) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(fault.located(self.text));
        }
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether it is of no use to read on.
    pub fn is_full(&self) -> bool {
        self.errors.len() >= MOST_ERRORS
    }

    /// In the order of the text.
    pub fn into_errors(mut self) -> Vec<Diagnostic> {
        self.errors.sort_by_key(|error| error.span().start);
        self.errors
    }

    pub fn into_warnings(mut self) -> Vec<Diagnostic> {
        self.warnings.sort_by_key(|warning| warning.span().start);
        self.warnings
    }
}
