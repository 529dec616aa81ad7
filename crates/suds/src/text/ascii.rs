//! Reduces text to ASCII, and finds the way back to the text as it was written.
//!
//! Word processors and input methods put other characters in place of dots, dashes and digits, and
//! grids are drawn with box characters. After this, the reader need know only the ASCII ones.

/// A byte for each character of `text`, but three for an ellipsis.
pub(super) fn reduce(text: &str) -> Vec<u8> {
    if text.bytes().all(|c| matches!(c, b'\t' | b' '..=b'~')) {
        return text.as_bytes().to_vec();
    }
    let mut ascii = Vec::with_capacity(text.len());
    for c in text.chars() {
        ascii.extend(std::iter::repeat_n(equivalent(c), width(c)));
    }
    ascii
}

/// The byte offset in `text` of what is at `index` once it is reduced.
pub(super) fn original_offset(text: &str, index: usize) -> usize {
    let mut reduced_length = 0;
    for (offset, c) in text.char_indices() {
        if reduced_length >= index {
            return offset;
        }
        reduced_length += width(c);
    }
    text.len()
}

/// An ellipsis is what a word processor makes of three blank cells.
fn width(c: char) -> usize {
    if c == '…' { 3 } else { 1 }
}

fn equivalent(c: char) -> u8 {
    match c {
        '\t' | ' '..='~' => c as u8,
        // The full-width forms are in the same order as ASCII.
        '！'..='～' => (c as u32 - '！' as u32) as u8 + b'!',
        '·' | '•' | '∙' | '⋅' | '・' | '…' => b'.',
        '‐'..='―' | '−' => b'-',
        '×' => b'x',
        '‘'..='‟' => b'"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => b'|',
        '¦' | '‖' | '▀'..='▟' => b'|',
        '─'..='╿' | '‾' | '¯' => b'=',
        _ if c.is_whitespace() || c == '\u{feff}' => b' ',
        // A letter of another script is prose, and no grid has `z` among its symbols.
        _ if c.is_alphabetic() => b'z',
        _ => b'?',
    }
}
