//! Cuts a text into lines, and points at its parts.

use crate::diagnostic::Diagnostic;
use crate::error::Error;
use crate::limits::MAX_ROWS;

const BYTE_ORDER_MARK: char = '\u{feff}';
pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// More lines than this above a matrix are no title, but a text of some other kind.
pub(super) const MOST_TITLE_LINES: usize = 8;

/// The lines that are not blank, untrimmed.
pub(super) fn lines(text: &str) -> Lines<'_> {
    Lines { rest: without_byte_order_mark(text) }
}

pub(super) fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

#[derive(Clone)]
pub(super) struct Lines<'t> {
    rest: &'t str,
}

impl<'t> Iterator for Lines<'t> {
    type Item = &'t str;

    #[inline]
    fn next(&mut self) -> Option<&'t str> {
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(is_line_end).unwrap_or(self.rest.len());
            let line = &self.rest[..end];
            self.rest = self.rest.get(end + 1..).unwrap_or("");
            if !is_blank(line) {
                return Some(line);
            }
        }
        None
    }
}

impl DoubleEndedIterator for Lines<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let start = self.rest.bytes().rposition(is_line_end).map_or(0, |end| end + 1);
            let line = &self.rest[start..];
            self.rest = &self.rest[..start.saturating_sub(1)];
            if !is_blank(line) {
                return Some(line);
            }
        }
        None
    }
}

#[inline]
fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

#[inline]
fn is_blank(line: &str) -> bool {
    !line.as_bytes().first().is_some_and(u8::is_ascii_graphic) && line.trim_start().is_empty()
}

/// Where `part`, which is a slice of `text`, starts in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A message about `part`, which is a slice of `text`.
pub(super) fn at(text: &str, part: &str, message: impl ToString) -> Diagnostic {
    let start = offset(text, part);
    Diagnostic::new(start..start + part.len(), message.to_string())
}

/// `1 field` or `3 fields`
pub(super) fn counted_fields(count: usize) -> String {
    if count == 1 { "1 field".to_owned() } else { format!("{count} fields") }
}

/// Refuses a row too many before any row is built, which would take gigabytes.
pub(super) fn check_row_limit<'t>(
    text: &'t str,
    mut rows: impl Iterator<Item = &'t str>,
) -> Result<(), Diagnostic> {
    // A row takes a character and something to end it, so a shorter text needs no counting.
    if text.len() > 2 * MAX_ROWS
        && let Some(one_too_many) = rows.nth(MAX_ROWS)
    {
        return Err(at(text, one_too_many, Error::TooLarge));
    }
    Ok(())
}
