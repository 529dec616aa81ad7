//! What a line is by itself, whatever stands round it.

use super::remarks::{self, Move};
use crate::read::block;
use crate::read::line::{self, beside, link, packed};
use crate::read::settings::Purpose;
use crate::read::sheet::{Puzzles, keyed};
use crate::text::{Line, ReadError};

/// A shorter line between `#`s, such as `####`, has no room for a row of four cells.
const MIN_FRAMED_LENGTH: usize = 5;

pub(super) enum Kind {
    Comment,
    Empty,
    /// A name in brackets, in lower case.
    Section(Vec<u8>),
    Rule,
    /// A rule in a field of a program's record, which could be for the grid above or below.
    LooseRule(ReadError),
    /// A remark of a program on the puzzle above.
    Remark,
    Move(Move),
    /// It stands for an answer, and says that there is none.
    NoAnswer,
    Puzzles(Puzzles),
    /// A setter's link, or a one-line killer.
    Packed(Puzzles),
    /// Such as sixteen cells, which are a 4×4 puzzle or a row of a 16×16 one.
    PuzzlesOrRow(Puzzles, Line),
    /// A row or a frame, without the words that led up to it.
    Row(Line),
    /// A note, or a row with words beside it or in other symbols.
    RowOrNote,
    Note,
}

impl Kind {
    /// Whether a whole grid above such a line can have no more lines.
    pub fn ends_grid(&self, line: &Line) -> bool {
        match self {
            Self::Comment | Self::PuzzlesOrRow(..) | Self::Row(_) | Self::RowOrNote => false,
            // An indented one may be part of a menu.
            Self::Note | Self::Remark => !line.ascii.starts_with(b" "),
            _ => true,
        }
    }
}

pub(super) fn classify(line: &Line, sizes: &[usize], purpose: Purpose) -> Kind {
    if is_comment(line) {
        return Kind::Comment;
    }
    if line.is_blank() {
        return Kind::Empty;
    }
    if let Some(name) = section_name(line) {
        return Kind::Section(name);
    }
    if purpose == Purpose::Answers && remarks::says_no_answer(line) {
        return Kind::NoAnswer;
    }
    if let Some(puzzles) = packed::read(line, purpose) {
        return Kind::Packed(puzzles);
    }
    if keyed::starts_rule(line) {
        return Kind::Rule;
    }
    if let Some(played) = remarks::read_move(line) {
        return Kind::Move(played);
    }
    let puzzles = line::read_unpacked(line, sizes, purpose);
    let has_none = puzzles.as_ref().is_ok_and(Vec::is_empty);
    if has_none && remarks::is_remark(line) {
        return Kind::Remark;
    }
    if has_none && let Some(error) = loose_rule(line) {
        return Kind::LooseRule(error);
    }
    if link::find(line).is_some_and(|link| link.range() == line.trimmed().range()) {
        return if has_none { Kind::Note } else { Kind::Puzzles(puzzles) };
    }
    let row = block::without_prefix(line);
    match (has_none, block::is_row(&row)) {
        (false, false) => Kind::Puzzles(puzzles),
        (false, true) => Kind::PuzzlesOrRow(puzzles, row),
        (true, true) => Kind::Row(row),
        (true, false) if remarks::is_step(line) => Kind::Note,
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

/// The error for a line such as `'cages': [`.
fn loose_rule(line: &Line) -> Option<ReadError> {
    if !line.mentions("':") && !line.mentions("\":") {
        return None;
    }
    match beside::read(line)?.rules {
        Ok(rules) if rules.is_empty() => None,
        Ok(_) => Some(loose_rule_error(line)),
        Err(error) => Some(error),
    }
}

pub(super) fn loose_rule_error(line: &Line) -> ReadError {
    let error = line.trimmed().error("cannot tell which grid this rule is for");
    error.with_help("write the records as JSON, or the rule above its grid, after an empty line")
}
