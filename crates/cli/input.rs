//! Reads a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use dlx_core::Diagnostic;

use crate::decode;

/// The most bytes in a file that is read whole.
const MAX_BYTES: u64 = 1 << 30;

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
        let name = name(path);
        let mut bytes = Vec::new();
        let mut read = || -> Result<()> {
            let mut reader = open(path)?;
            // Something like /dev/zero is refused without reading a gigabyte of it.
            reader.by_ref().take(1 << 16).read_to_end(&mut bytes)?;
            if bytes.len() == 1 << 16 && (decode::utf16(&bytes).is_some() || !bytes.contains(&0)) {
                reader.take(MAX_BYTES).read_to_end(&mut bytes)?;
            }
            ensure!(
                bytes.len() as u64 <= MAX_BYTES,
                "it is over the limit of {} GiB",
                MAX_BYTES >> 30
            );
            Ok(())
        };
        read().with_context(|| format!("cannot read {name}"))?;
        Ok(Self { name, text: decode::text(bytes), lines_before: 0 })
    }

    /// Refuses what is not text.
    pub(crate) fn check(&self) -> Result<(), Diagnostic> {
        let Some((at, c)) = decode::first_control(&self.text) else { return Ok(()) };
        let message =
            format!("this is not plain text: it holds the character U+{:04X}", u32::from(c));
        Err(Diagnostic::new(at..at + c.len_utf8(), message).with_help("save it as text, in UTF-8"))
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
