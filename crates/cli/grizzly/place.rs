//! How messages say which puzzle of a file they are about.

use cli::Input;
use commands::grid::Entry;

pub struct Place {
    /// The file's name, and the line if there is one.
    pub name: String,
    /// Where the puzzle starts, if it is one record of its file.
    pub line: Option<usize>,
}

impl Place {
    pub fn new(file: &str, entry: &Entry, is_record: bool) -> Self {
        if is_record {
            Self { name: format!("{file}:{}", entry.line), line: Some(entry.line) }
        } else {
            Self { name: file.to_owned(), line: None }
        }
    }

    /// Whether a file's `entries` are anything but one puzzle as text.
    pub fn are_records(entries: &[Entry]) -> bool {
        !matches!(entries, [only] if !only.is_json)
    }
}

/// The text that an entry's errors and warnings point into.
pub fn excerpt(file: &str, entry: &Entry) -> Input {
    let name =
        if entry.is_field { format!("{file}:{}: puzzle", entry.line) } else { file.to_owned() };
    Input { name, text: entry.text.clone(), lines_before: entry.lines_above() }
}
