//! An error or a warning that shows its place in an input.

use std::fmt;

use codespan_reporting::diagnostic::{self, Label, Severity};
use codespan_reporting::term::{self, Config, WriteStyle};
use dlx_core::Diagnostic;

use super::excerpt::Excerpt;
use super::named::Input;

/// The most characters kept from each end of a message, which may quote a token of any length.
const KEPT: usize = 150;

/// It prints as the cause, then the line with the place marked, and then any help.
pub struct Message<'i> {
    excerpt: Excerpt<'i>,
    report: diagnostic::Diagnostic<()>,
}

impl<'i> Message<'i> {
    /// More warnings about one input would only push its answer off the screen.
    pub const MOST_WARNINGS: usize = 3;

    /// What is wrong with `input`.
    pub fn error(input: &'i Input, diagnostic: &Diagnostic) -> Self {
        Self::new(Severity::Error, input, diagnostic)
    }

    /// What is allowed in `input`, but probably not meant.
    pub fn warning(input: &'i Input, diagnostic: &Diagnostic) -> Self {
        Self::new(Severity::Warning, input, diagnostic)
    }

    fn new(severity: Severity, input: &'i Input, diagnostic: &Diagnostic) -> Self {
        let excerpt = Excerpt::new(input, diagnostic.span());
        let report = diagnostic::Diagnostic::new(severity)
            .with_message(shortened(diagnostic.message()))
            .with_label(Label::primary((), excerpt.place.clone()))
            .with_notes_iter(diagnostic.help().map(shortened));
        Self { excerpt, report }
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.excerpt.line
    }

    /// The character of that line, from 1.
    pub fn column(&self) -> usize {
        self.excerpt.column
    }

    /// Writes it where there may be colours.
    pub fn write(&self, out: &mut impl WriteStyle) -> fmt::Result {
        term::emit_to_write_style(out, &Config::default(), &self.excerpt, &self.report)
            .map_err(|_| fmt::Error)
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = term::emit_into_string(&Config::default(), &self.excerpt, &self.report);
        f.write_str(text.map_err(|_| fmt::Error)?.trim_end())
    }
}

fn shortened(message: &str) -> String {
    let head_end = message.char_indices().nth(KEPT).map_or(message.len(), |(at, _)| at);
    let tail_start = message.char_indices().nth_back(KEPT).map_or(0, |(at, _)| at);
    if head_end < tail_start {
        format!("{}…{}", &message[..head_end], &message[tail_start..])
    } else {
        message.to_owned()
    }
}
