//! Reads a puzzle, or only its rows.

use grizzly::Puzzle;

use crate::error::Error;

/// Reads a puzzle, and reports all its errors at once.
pub fn read(text: &str) -> Result<Puzzle, Error> {
    read_below(0, text)
}

/// For a `text` that has so many lines above it in its file.
pub(super) fn read_below(lines_above: usize, text: &str) -> Result<Puzzle, Error> {
    Puzzle::parse_below(lines_above, text).map_err(Error::BadInput)
}

/// Whether a line is the `%%` between rows and clues.
pub(super) fn is_divider(line: &str) -> bool {
    let mut fields = line.split_whitespace();
    fields.next() == Some("%%") && matches!(fields.next(), None | Some("#"))
}

/// Reads rows for new puzzles, with or without a line `%%` and clues. Messages call it `name`.
pub fn read_rows(name: &str, text: &str) -> Result<Puzzle, Error> {
    if text.trim().is_empty() {
        return Err(Error::Refused(format!("{name} has no rows")));
    }
    Puzzle::parse_rows(text).map_err(Error::BadInput)
}
