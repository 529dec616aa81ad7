//! A file of any length that is read by lines, and how much of it is left.

use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use commands::input::Lines;

use crate::input;

pub struct Stream {
    pub name: String,
    pub lines: Lines,
    /// The bytes in the file, if it is one and not a pipe.
    length: Option<u64>,
    consumed: Arc<AtomicU64>,
}

impl Stream {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let name = input::name(path);
        let source = input::open(path).with_context(|| format!("cannot read {name}"))?;
        let file = if input::is_stdin(path) { Path::new("/dev/stdin") } else { path };
        let length = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        let consumed = Arc::default();
        let lines = Lines::new(Counting { source, consumed: Arc::clone(&consumed) });
        Ok(Self { name, lines, length, consumed })
    }

    /// A text that is at hand, which messages call `name`.
    pub fn of_text(name: &str, text: &str) -> Self {
        let lines = Lines::new(Cursor::new(text.to_owned()));
        Self { name: name.to_owned(), lines, length: None, consumed: Arc::default() }
    }

    /// The bytes that are still to be read, if that is known.
    pub fn remaining(&self) -> Option<u64> {
        self.length.map(|length| length.saturating_sub(self.consumed()))
    }

    /// The part that has been read, if that is known.
    pub fn fraction(&self) -> Option<f64> {
        self.length.map(|length| self.consumed() as f64 / length.max(1) as f64)
    }

    fn consumed(&self) -> u64 {
        self.consumed.load(Ordering::Relaxed)
    }
}

/// Counts bytes as they are in the file, where decoding has not yet changed their number.
struct Counting<R> {
    source: R,
    consumed: Arc<AtomicU64>,
}

impl<R: Read> Read for Counting<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.consumed.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}
