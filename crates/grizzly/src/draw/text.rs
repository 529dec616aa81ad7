//! Measures and escapes the text of a drawing. All lengths are in pixels.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(super) const FONT_SIZE: usize = 12;
/// A generous width for one column of text. Wide scripts take two.
pub(super) const COLUMN_WIDTH: f64 = 7.4;
/// A name of more columns is cut short, so that one name cannot push the grid off the page.
const MAX_NAME_COLUMNS: usize = 60;

/// The room that so many columns of text need.
pub(super) fn length_of_columns(columns: usize) -> usize {
    (columns as f64 * COLUMN_WIDTH).ceil() as usize
}

pub(super) fn length_of(text: &str) -> usize {
    length_of_columns(text.width())
}

pub(super) fn shortened(name: &str) -> String {
    if name.width() <= MAX_NAME_COLUMNS {
        return name.to_owned();
    }
    // A character may take two columns.
    name.chars().take(MAX_NAME_COLUMNS / 2).chain(['…']).collect()
}

/// `name`, or as much of its start as fits in `columns` with an ellipsis.
pub(super) fn cut_to(columns: usize, name: &str) -> String {
    if name.width() <= columns {
        return name.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(1);
        used < columns
    };
    name.chars().take_while(fits).chain(['…']).collect()
}

/// `text` as the content of an element. Spaces replace control characters, and others that XML
/// forbids.
pub(super) fn escaped(text: &str) -> String {
    let is_unprintable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    htmlize::escape_text(text.replace(is_unprintable, " ")).into_owned()
}
