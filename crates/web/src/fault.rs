//! Errors and warnings, with the places in a text that they are about.

use std::fmt::Display;

use commands::Error;
use commands::input::{Input, Message};
use dlx_core::Diagnostic;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::wording::for_page;
use crate::worker::sent;

/// More notes than this in one text are mostly the same mistake again.
pub const MOST_NOTES: usize = 50;
/// A message may quote a word of any length. This many characters are a few lines on a phone.
const LONGEST_MESSAGE: usize = 400;

/// What a function returns to the page, or throws.
pub type Reply<T> = Result<Ts<T>, Fault>;

/// Why there is no answer.
#[derive(Debug, Serialize, Tsify)]
pub struct Fault {
    pub message: String,
    /// The places at fault, if any are.
    pub notes: Vec<Note>,
}

/// What is said of one place in a text.
#[derive(Debug, Serialize, Tsify)]
pub struct Note {
    /// From 1.
    pub line: usize,
    /// The character of that line, from 1.
    pub column: usize,
    /// The text that starts there. The line may have another, if this was unpacked from a link.
    pub quote: String,
    pub message: String,
    pub help: Option<String>,
}

impl Fault {
    pub fn plain(message: impl Display) -> Self {
        Self { message: shown(&message.to_string()), notes: Vec::new() }
    }

    /// There is at least one note.
    pub fn at(notes: Vec<Note>) -> Self {
        Self { message: format!("line {}: {}", notes[0].line, notes[0].message), notes }
    }

    /// The error of a request about `input`.
    pub fn within(input: &Input, error: Error) -> Self {
        match error {
            Error::BadInput(diagnostics) if !diagnostics.is_empty() => {
                Self::at(Note::all(input, &diagnostics))
            }
            other => other.into(),
        }
    }
}

impl Note {
    pub fn new(input: &Input, diagnostic: &Diagnostic) -> Self {
        let place = Message::error(input, diagnostic);
        let spanned = input.text.get(diagnostic.span()).unwrap_or_default();
        Self {
            line: place.line(),
            column: place.column(),
            quote: spanned.lines().next().unwrap_or_default().to_owned(),
            message: shown(diagnostic.message()),
            help: diagnostic.help().map(shown),
        }
    }

    pub fn all(input: &Input, diagnostics: &[Diagnostic]) -> Vec<Self> {
        diagnostics.iter().take(MOST_NOTES).map(|it| Self::new(input, it)).collect()
    }

    /// One about a whole line.
    pub fn on_line(line: usize, message: &str) -> Self {
        Self { line, column: 1, quote: String::new(), message: shown(message), help: None }
    }
}

/// A message as the page shows it.
fn shown(message: &str) -> String {
    let message = for_page(message);
    match message.char_indices().nth(LONGEST_MESSAGE) {
        Some((end, _)) => format!("{}…", &message[..end]),
        None => message,
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::plain(error)
    }
}

impl From<tsify::Error> for Fault {
    fn from(error: tsify::Error) -> Self {
        Self::plain(error)
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        sent(&fault).into()
    }
}
