//! How messages say which puzzle of a file they are about.

use commands::grid::Entry;

pub struct Place {
    /// The file's name, and the line of a record.
    pub name: String,
    pub start: Start,
}

/// Where a puzzle starts in its file.
#[derive(Clone, Copy)]
pub struct Start {
    /// From 1.
    pub line: usize,
    /// Whether the puzzle is one record of the file, and not the whole of it.
    pub is_record: bool,
    /// Its place among the puzzles of the file, from 0.
    pub index: usize,
    /// How many puzzles the file has.
    pub count: usize,
}

impl Place {
    pub fn new(file: &str, start: Start) -> Self {
        let name = if start.is_record { format!("{file}:{}", start.line) } else { file.to_owned() };
        Self { name, start }
    }

    /// Whether a file's `entries` are anything but one puzzle as text.
    pub fn are_records(entries: &[Entry]) -> bool {
        !matches!(entries, [only] if !only.is_json)
    }
}
