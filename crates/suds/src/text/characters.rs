//! The classes of character that cells, walls and words are told by.

/// The characters that stand for an empty cell. `0` and `x` do too, where they are not values.
pub(crate) const BLANKS: &[u8] = b".*_-";
/// What stands between cells in a drawing. Other walls are reduced to the first.
pub(crate) const WALLS: &[u8] = b"|:!#";
/// What stands between the fields of a spreadsheet.
pub(crate) const CSV_DELIMITERS: &[u8] = b",;\t";

/// Space, and punctuation but for the [`BLANKS`]. `?` is none, since it
/// also stands for every character that has no ASCII form.
pub(crate) fn is_separator(c: u8) -> bool {
    // The reader asks this of nearly every character, several times over.
    static SEPARATORS: [bool; 256] = {
        let mut table = [false; 256];
        let mut c = 0_u8;
        while c.is_ascii() {
            let is_cell = matches!(c, b'?' | b'.' | b'*' | b'_' | b'-');
            table[c as usize] = c.is_ascii_whitespace() || (c.is_ascii_punctuation() && !is_cell);
            c += 1;
        }
        table
    };
    SEPARATORS[usize::from(c)]
}

/// What the C program took for a cell.
pub(crate) fn is_digit_or_dot(c: u8) -> bool {
    c.is_ascii_digit() || c == b'.'
}

/// The one letter that may be a blank.
pub(crate) fn is_x(c: u8) -> bool {
    c.eq_ignore_ascii_case(&b'x')
}
