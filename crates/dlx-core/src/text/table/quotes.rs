//! Cells in double quotes, which may hold quotes and line breaks.

use std::borrow::Cow;

use crate::text::lines::{LINE_ENDS, lines, offset};

/// What a spreadsheet writes between two cells.
const CELL_ENDS: [char; 5] = [',', ';', '\t', '\n', '\r'];

/// Whether a quote may open after this `text`. The one in `5" nail` does not.
pub(super) fn may_open_after(text: &str) -> bool {
    !text.ends_with(char::is_alphanumeric)
}

pub(super) fn ends_within_quotes(text: &str) -> bool {
    let quotes = text.match_indices('"');
    quotes.fold(false, |quoted, (at, _)| !quoted && may_open_after(&text[..at]))
}

/// `line`, which is a slice of `text`, with any later lines that its quoted cells run on to.
pub(super) fn with_wrapped_cells<'t>(text: &'t str, line: &str) -> &'t str {
    let record = &text[offset(text, line)..];
    let mut end = line.len();
    let mut read = 0;
    while let Some(distance) = record[read..end].find('"') {
        let (before, cell) = record.split_at(read + distance);
        let starts_cell = before.is_empty() || before.ends_with(CELL_ENDS);
        let length = if starts_cell { quoted_length(cell) } else { None };
        read = before.len() + length.unwrap_or(1);
        if read > end {
            let rest = &record[read..];
            end = read + rest.find(LINE_ENDS).unwrap_or(rest.len());
        }
    }
    &record[..end]
}

/// The bytes of the quoted cell that `text` starts with, if its quotes close just where a cell ends.
fn quoted_length(text: &str) -> Option<usize> {
    // A quote that stands alone in its cell is more likely a ditto mark.
    let mut rest = text.strip_prefix('"').filter(|rest| !rest.starts_with(CELL_ENDS))?;
    loop {
        let (_, after_quote) = rest.split_once('"')?;
        let Some(after_pair) = after_quote.strip_prefix('"') else {
            let ends_cell = after_quote.is_empty() || after_quote.starts_with(CELL_ENDS);
            return ends_cell.then_some(text.len() - after_quote.len());
        };
        rest = after_pair;
    }
}

/// What a `field` of `text` says, on one line. Within quotes, CSV writes a quote twice.
pub(super) fn unescaped<'t>(text: &str, field: &'t str) -> Cow<'t, str> {
    let mut said = Cow::Borrowed(field);
    if field.contains(LINE_ENDS) {
        let parts: Vec<&str> = lines(field).map(str::trim).collect();
        said = Cow::Owned(parts.join(" "));
    }
    if field.contains("\"\"") && text[..offset(text, field)].trim_end().ends_with('"') {
        said = Cow::Owned(said.replace("\"\"", "\""));
    }
    said
}
