//! Refuses a table whose cells are lined up with spaces, and of which some are empty.
//!
//! Spaces leave no field for an empty cell, so the cells after it would move to other columns.
//! Nor is a cell's place to be trusted, since it depends on the font and the width of a tab.

use std::ops::Range;

use super::fields::Separator;
use super::outline::Outline;
use crate::diagnostic::Diagnostic;
use crate::text::bit::bit;
use crate::text::lines::{at, offset};

/// An empty cell and its separator take this many spaces. Fewer are only untidy typing.
const NARROWEST_CELL: usize = 2;

const HELP: &str = "spaces cannot mark an empty cell: write its 0, or separate cells with commas";

struct Word<'t> {
    text: &'t str,
    /// In characters from the start of its line.
    place: Range<usize>,
    spaces_before: usize,
}

pub(super) fn check_for_empty_cells(outline: &Outline<'_>) -> Result<(), Diagnostic> {
    let mut bits = outline.rows().flat_map(str::split_whitespace).filter_map(bit).peekable();
    if outline.separator != Separator::Whitespace || bits.peek().is_none() {
        return Ok(());
    }
    let has_zeros = bits.any(|is_one| !is_one);
    // Above rows of only 1s, a header is too wide to be known for one.
    let header = outline.header.or_else(|| outline.last_line_above().filter(|_| !has_zeros));
    if let Some((row, heading)) = header.and_then(|header| first_empty_cell(header, outline)) {
        let message = format!("this row has nothing below `{heading}`");
        return Err(at(outline.text, row.trim(), message).with_help(HELP));
    }
    if !has_zeros && let Some(row) = first_shifted_row(outline) {
        let message = "the 1s of this row are not below those of the first, as if cells were empty";
        return Err(at(outline.text, row.trim(), message).with_help(HELP));
    }
    Ok(())
}

/// The row and the heading of the first empty cell, if all rows are lined up with the header.
fn first_empty_cell<'t>(header: &'t str, outline: &Outline<'t>) -> Option<(&'t str, &'t str)> {
    let headings: Vec<Word<'_>> = words(header).collect();
    let margin = headings.first()?.place.start;
    let mut found = None;
    for row in outline.rows() {
        let mut cells = words(row).peekable();
        // The row's name need have no heading.
        cells.next_if(|name| name.place.end <= margin);
        for heading in &headings {
            if cells.next_if(|cell| overlap(cell, heading)).is_none() {
                found.get_or_insert((row, heading.text));
                // The rest of a long header says no more about a row that has ended.
                if cells.peek().is_none() {
                    break;
                }
            }
        }
        let is_lined_up = cells.next().is_none();
        if !is_lined_up {
            return None;
        }
    }
    found
}

/// The first row with a 1 that is a whole cell away from the first row's, for more or fewer spaces.
fn first_shifted_row<'t>(outline: &Outline<'t>) -> Option<&'t str> {
    let ones = |row| words(row).filter(|word| bit(word.text) == Some(true));
    let is_shifted = |(one, model): (Word<'_>, &Word<'_>)| {
        one.place.start.abs_diff(model.place.start) >= NARROWEST_CELL
            && one.spaces_before.abs_diff(model.spaces_before) >= NARROWEST_CELL
    };
    let mut rows = outline.rows();
    let models: Vec<Word<'_>> = ones(rows.next()?).collect();
    rows.find(|row| ones(row).zip(&models).any(is_shifted))
}

fn overlap(one: &Word<'_>, other: &Word<'_>) -> bool {
    one.place.start < other.place.end && other.place.start < one.place.end
}

fn words(line: &str) -> impl Iterator<Item = Word<'_>> {
    let mut bytes_read = 0;
    let mut end = 0;
    Separator::Whitespace.fields(line).map(move |text| {
        let spaces_before = line[bytes_read..offset(line, text)].chars().count();
        let start = end + spaces_before;
        end = start + text.chars().count();
        bytes_read = offset(line, text) + text.len();
        Word { text, place: start..end, spaces_before }
    })
}
