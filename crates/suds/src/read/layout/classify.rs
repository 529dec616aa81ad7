//! What a line is by itself, whatever stands round it.

use crate::read::block;
use crate::read::line::fields;
use crate::read::sheet::{Sheet, rule_lines};
use crate::text::{Line, ReadError};

/// A shorter line between `#`s, such as `####`, has no room for a row of four cells.
const MIN_FRAMED_LENGTH: usize = 5;

/// The puzzles of one line, or why it has none though it nearly does.
pub(super) type Puzzles = Result<Vec<Sheet>, ReadError>;

pub(super) enum Kind {
    Comment,
    Empty,
    /// A name in brackets, in lower case.
    Section(Vec<u8>),
    Rule,
    Puzzles(Puzzles),
    /// Such as sixteen cells, which are a 4×4 puzzle or a row of a 16×16 one.
    PuzzlesOrRow(Puzzles, Line),
    /// A row or a frame, without the words that led up to it.
    Row(Line),
    /// A note, or a row with words beside it or in other symbols.
    RowOrNote,
    Note,
}

pub(super) fn classify(line: &Line, sizes: &[usize]) -> Kind {
    if is_comment(line) {
        return Kind::Comment;
    }
    if line.is_blank() {
        return Kind::Empty;
    }
    if let Some(name) = section_name(line) {
        return Kind::Section(name);
    }
    if rule_lines::starts_rule(line) {
        return Kind::Rule;
    }
    let puzzles = fields::read(line, sizes);
    let has_none = puzzles.as_ref().is_ok_and(Vec::is_empty);
    let row = block::without_prefix(line);
    match (has_none, block::is_row(&row)) {
        (false, false) => Kind::Puzzles(puzzles),
        (false, true) => Kind::PuzzlesOrRow(puzzles, row),
        (true, true) => Kind::Row(row),
        (true, false) if block::may_hold_row(line, sizes) => Kind::RowOrNote,
        (true, false) => Kind::Note,
    }
}

/// A comment starts with `//` or `#`, unless the `#` is the wall of a grid.
fn is_comment(line: &Line) -> bool {
    let text = line.ascii.trim_ascii();
    let is_framed = text.len() >= MIN_FRAMED_LENGTH
        && text.ends_with(b"#")
        && !text.iter().any(u8::is_ascii_alphabetic);
    (text.starts_with(b"#") && !is_framed) || text.starts_with(b"//")
}

/// The name in `[Puzzle]`, in lower case.
fn section_name(line: &Line) -> Option<Vec<u8>> {
    let name = line.ascii.trim_ascii().strip_prefix(b"[")?.strip_suffix(b"]")?;
    let is_name = name.iter().all(u8::is_ascii_alphabetic) && !block::is_row(line);
    is_name.then(|| name.to_ascii_lowercase())
}
