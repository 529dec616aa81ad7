//! Rules that stand among a line's fields, as in `53..7… variant: x` or a program's record.

use crate::read::sheet::cells::SMALLEST_CELLS;
use crate::read::sheet::roles::{Role, RuleRole};
use crate::read::sheet::rule_fields;
use crate::read::sheet::rule_lines::RuleLines;
use crate::text::{Line, ReadError, Token, is_separator};

pub(crate) struct RulesBeside {
    /// The line without them.
    pub rest: Line,
    pub rules: Result<RuleLines, ReadError>,
}

/// A name and the colon after it.
struct Key<'l> {
    name: Token<'l>,
    colon: usize,
}

/// The rules of a line, if it has a field whose name is that of rules.
pub(crate) fn read(line: &Line) -> Option<RulesBeside> {
    let colons = (0..line.ascii.len()).filter(|&at| line.ascii[at] == b':');
    let mut keys = colons.filter_map(|colon| key_before(line, colon)).peekable();
    let mut beside = None;
    while let Some(Key { name, colon }) = keys.next() {
        let Role::Rule(role) = Role::of(&String::from_utf8_lossy(name.text)) else { continue };
        let end = keys.peek().map_or(line.ascii.len(), |next| next.name.at);
        let value = value(line.token(colon + 1..end), role);
        let RulesBeside { rest, rules } = beside.get_or_insert_with(|| RulesBeside {
            rest: line.clone(),
            rules: Ok(RuleLines::default()),
        });
        rest.erase(name.at..value.range().end);
        let Ok(lines) = rules else { continue };
        let text = String::from_utf8_lossy(value.text);
        if let Err(refusal) = rule_fields::add(lines, role, &text, line.number) {
            *rules = Err(refusal.at(|message| name.error(message)));
        }
    }
    beside
}

fn key_before(line: &Line, colon: usize) -> Option<Key<'_>> {
    let is_quoted = line.ascii[..colon].last().is_some_and(|c| b"\"'".contains(c));
    let end = if is_quoted { colon - 1 } else { colon };
    let is_in_name = |c: &&u8| c.is_ascii_alphabetic() || b"-_".contains(c);
    let length = line.ascii[..end].iter().rev().take_while(is_in_name).count();
    (length > 0).then(|| Key { name: line.token(end - length..end), colon })
}

/// A value ends at a tab, at the end of its record, or at a word that may be the puzzle.
fn value(text: Token<'_>, role: RuleRole) -> Token<'_> {
    let padding = text.text.len() - text.text.trim_ascii_start().len();
    let length = text.text[padding..].iter().take_while(|c| !b"\t}".contains(c)).count();
    let field = text.part(padding..padding + length);
    let may_be_puzzle = |word: &Token<'_>| {
        let has_cells = word.text.iter().any(|c| b".0".contains(c));
        word.text.len() >= SMALLEST_CELLS && has_cells && role != RuleRole::Line("regions")
    };
    match field.split(is_separator).find(may_be_puzzle) {
        Some(puzzle) => field.part(0..puzzle.at - field.at),
        None => field,
    }
}
