//! Standard error: notes, and errors that show their place in the input.

use std::io::Write;

use codespan_reporting::diagnostic::{self, Label, Severity};
use codespan_reporting::term;
use dlx_core::Diagnostic;
use termcolor::{ColorChoice, StandardStream};

use crate::excerpt::Excerpt;
use crate::input::Input;

/// The most characters kept from each end of a message, which may quote a token of any length.
const KEPT: usize = 150;

/// A failure to write to standard error has nowhere to be reported, so it is ignored.
pub(crate) struct Messages {
    pub tool: &'static str,
    pub colour: bool,
}

impl Messages {
    pub fn note(&self, message: &str) {
        // One write, so that the lines of tools that run side by side do not mix.
        let line = format!("{}: {message}\n", self.tool);
        std::io::stderr().write_all(line.as_bytes()).ok();
    }

    pub fn diagnose(&self, input: &Input, diagnostic: &Diagnostic, severity: Severity) {
        let excerpt = Excerpt::new(input, diagnostic.span());
        let report = diagnostic::Diagnostic::new(severity)
            .with_message(shortened(diagnostic.message()))
            .with_label(Label::primary((), excerpt.place.clone()))
            .with_notes_iter(diagnostic.help().map(shortened));
        let choice = if self.colour { ColorChoice::Always } else { ColorChoice::Never };
        let mut stream = StandardStream::stderr(choice);
        term::emit_to_write_style(&mut stream, &term::Config::default(), &excerpt, &report).ok();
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
