//! Reduces text to ASCII, and finds the way back to the text as it was written.
//!
//! Word processors and input methods put other characters in place of dots, dashes and digits, and
//! grids are drawn with box characters. After this, the reader need know only the ASCII ones.

/// A row of any grid is shorter, so the usual lines need no allocation for checkpoints.
const LONGEST_WITHOUT_CHECKPOINTS: usize = 1024;
/// In characters. The checkpoints then take a small part of their line's memory.
const CHECKPOINT_SPACING: usize = 256;

/// Some positions in a long text. Finding each of its words from the start would take quadratic
/// time.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints(Vec<Position>);

/// Where a character starts, in bytes.
#[derive(Clone, Copy, Debug)]
struct Position {
    original: usize,
    reduced: usize,
}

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

impl Checkpoints {
    pub fn of(text: &str) -> Self {
        if text.len() <= LONGEST_WITHOUT_CHECKPOINTS {
            return Self(Vec::new());
        }
        Self(Position::START.onward(text).step_by(CHECKPOINT_SPACING).collect())
    }

    /// The byte offset in `text` of what is at `index` once it is reduced.
    pub fn original_offset(&self, text: &str, index: usize) -> usize {
        let passed = self.0.partition_point(|checkpoint| checkpoint.reduced <= index);
        let start = self.0[..passed].last().unwrap_or(&Position::START);
        let found = start.onward(text).find(|position| position.reduced >= index);
        found.map_or(text.len(), |position| position.original)
    }
}

impl Position {
    const START: Self = Self { original: 0, reduced: 0 };

    /// That of each character of `text`, from this one on.
    fn onward(self, text: &str) -> impl Iterator<Item = Self> {
        let mut next = self;
        text[self.original..].chars().map(move |c| {
            let position = next;
            next.original += c.len_utf8();
            next.reduced += width(c);
            position
        })
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn checkpoints_do_not_change_an_offset() {
        let text = "a…é│𝄞 ".repeat(200);
        let checkpoints = Checkpoints::of(&text);
        assert!(checkpoints.0.len() > 1);
        for index in 0..=reduce(&text).len() {
            let from_start = Checkpoints(Vec::new()).original_offset(&text, index);
            assert_eq!(checkpoints.original_offset(&text, index), from_start);
        }
        assert_eq!(checkpoints.original_offset(&text, 8 * 150 + 4), 14 * 150 + 4);
    }
}
