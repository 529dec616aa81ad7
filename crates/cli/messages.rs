//! Standard error: notes, and errors that show their place in the input.

use std::io::Write;

use commands::input::Message;
use termcolor::{ColorChoice, StandardStream};

/// A failure to write to standard error has nowhere to be reported, so it is ignored.
pub(crate) struct Messages {
    pub tool: &'static str,
    pub colour: bool,
}

impl Messages {
    pub fn note(&self, message: &str) {
        // It may quote an argument, and a control code in that could take over the terminal.
        let is_unsafe = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
        let message = message.replace(is_unsafe, "\u{fffd}");
        // One write, so that the lines of tools that run side by side do not mix.
        let line = format!("{}: {message}\n", self.tool);
        std::io::stderr().write_all(line.as_bytes()).ok();
    }

    pub fn diagnose(&self, message: &Message<'_>) {
        let choice = if self.colour { ColorChoice::Always } else { ColorChoice::Never };
        message.write(&mut StandardStream::stderr(choice)).ok();
    }
}
