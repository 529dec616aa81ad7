//! Reads a puzzle, or only its rows.

use dlx_core::Diagnostic;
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
    let has_clues = text.lines().any(|line| line.trim_start().starts_with("%%"));
    if has_clues {
        return read(text);
    }
    Puzzle::parse(&format!("{text}\n%%")).map_err(|errors| {
        Error::BadInput(errors.into_iter().map(|error| within(text, error)).collect())
    })
}

/// Moves an error about the line that was added to the end of the user's own text.
fn within(text: &str, error: Diagnostic) -> Diagnostic {
    if error.span().start <= text.len() {
        return error;
    }
    let end = text.trim_end().len();
    let moved = Diagnostic::new(end..end, error.message());
    match error.help() {
        Some(help) => moved.with_help(help),
        None => moved,
    }
}
