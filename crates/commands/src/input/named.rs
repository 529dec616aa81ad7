//! A text with its name, which is what a message points into.

use std::io::Read;

use super::whole::read_text;
use crate::error::Error;

/// A decoded text, and the name that messages call it by.
#[derive(Clone, Debug)]
pub struct Input {
    /// That of its file, as a rule.
    pub name: String,
    /// All or part of that file.
    pub text: String,
    /// The lines of the file that come before `text`.
    pub lines_before: usize,
}

impl Input {
    /// Reads `source` whole.
    pub fn read(name: &str, source: impl Read) -> Result<Self, Error> {
        match read_text(source) {
            Ok(text) => Ok(Self { name: name.to_owned(), text, lines_before: 0 }),
            Err(error) => Err(Error::Refused(format!("cannot read {name}: {error}"))),
        }
    }

    /// A text that is at hand, cleaned as a file's would be.
    pub fn of_text(name: &str, text: &str) -> Result<Self, Error> {
        Self::read(name, text.as_bytes())
    }
}
