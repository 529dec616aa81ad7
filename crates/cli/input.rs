//! Opens a file or standard input, and reads it whole.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};
use commands::input::read_text;

/// A decoded text, and the name that messages call it by.
pub struct Input {
    pub name: String,
    pub text: String,
    /// The lines of the file that come before `text`.
    pub lines_before: usize,
}

impl Input {
    /// `-` is standard input.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        Self::decode(name(path), open(path))
    }

    /// A text that is at hand, cleaned as a file's would be.
    pub fn of_text(name: &str, text: &str) -> Result<Self> {
        Self::decode(name.to_owned(), Ok(text.as_bytes()))
    }

    fn decode(name: String, source: io::Result<impl Read>) -> Result<Self> {
        let text = source.and_then(read_text).with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, text, lines_before: 0 })
    }
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn name(path: &Path) -> String {
    if is_stdin(path) {
        "<stdin>".to_owned()
    } else {
        path.to_string_lossy().replace(char::is_control, "\u{fffd}")
    }
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
