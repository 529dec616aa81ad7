//! The lines of a puzzle's text.

use super::fault::span;
use super::field::line_end;
use crate::model::quoting::opens_quote;

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// A shorter line with no full stop was not wrapped: a magazine's column is about this wide.
pub(super) const NARROWEST_COLUMN: usize = 28;

#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    /// Less the space round it.
    pub text: &'t str,
    /// From 1.
    pub number: usize,
}

impl Line<'_> {
    /// Whether no blank line or comment is between the two.
    pub fn is_directly_below(self, other: Self) -> bool {
        self.number == other.number + 1
    }
}

/// The lines that are neither blank nor only a comment. A lone carriage return ends a line too.
pub(super) fn lines_with_content(text: &str, lines_above: usize) -> Vec<Line<'_>> {
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
    let numbered = lines.zip(lines_above + 1..).map(|(text, number)| Line { text, number });
    numbered.filter(|line| line_end(line.text).is_err()).collect()
}

/// From the start of `first` to the end of `last`, which are slices of `text`.
pub(super) fn text_over<'t>(text: &'t str, first: &str, last: &str) -> &'t str {
    &text[span(text, first).start..span(text, last).end]
}

/// A line up to a `#` that stands alone outside quotes.
pub(super) fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let mut follows_space = true;
    for (index, c) in line.char_indices() {
        if c == '#' && follows_space && !is_quoted && line_end(&line[index..]).is_ok() {
            return line[..index].trim_end();
        }
        // The mark in `12"` opens no quotation.
        if opens_quote(c) {
            is_quoted = follows_space && !is_quoted;
        }
        follows_space = c.is_whitespace();
    }
    line
}
