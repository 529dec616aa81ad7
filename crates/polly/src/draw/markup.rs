//! Text in a drawing, and the page that a drawing is to fit.

use unicode_width::UnicodeWidthStr;

use super::geometry::Point;

/// What fits between the margins of A4 or Letter, at 96 pixels to the inch.
pub(super) const PAGE_WIDTH: i32 = 680;
pub(super) const LINE_HEIGHT: i32 = 18;
/// Few letters are wider than this.
const LETTER_WIDTH: i32 = 8;
/// How far below the middle of a letter its baseline is.
const BASELINE_DROP: i32 = 4;

/// The room to leave for `text`.
pub(super) fn text_width(text: &str) -> i32 {
    text.width() as i32 * LETTER_WIDTH
}

/// An element that has `content` round its `middle`.
pub(super) fn text(middle: Point, content: &str) -> String {
    format!(
        "<text x=\"{}\" y=\"{}\">{}</text>\n",
        middle.x,
        middle.y + BASELINE_DROP,
        escaped(content)
    )
}

/// `text` as the content of an element. Spaces replace the characters that XML forbids.
pub(super) fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    htmlize::escape_text(text.replace(is_forbidden, " ")).into_owned()
}
