//! Rules that stand among a line's fields, as in `53..7… variant: x` or a program's record.

use crate::read::sheet::Sheet;
use crate::read::sheet::cells::SMALLEST_CELLS;
use crate::read::sheet::roles::{Role, RuleRole};
use crate::read::sheet::rule_fields;
use crate::read::sheet::rule_lines::RuleLines;
use crate::read::sheet::sizing::notes_size;
use crate::rule::{SIZE_KEY, is_key};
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
    let mut size = None;
    while let Some(Key { name, colon }) = keys.next() {
        let end = keys.peek().map_or(line.ascii.len(), |next| next.name.at);
        let text = line.token(colon + 1..end);
        if name.is(SIZE_KEY) {
            size = Some(line.token(name.at..value(text, RuleRole::Line(SIZE_KEY)).range().end));
        }
        let Some(role) = role(name, text) else { continue };
        let value = value(text, role);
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
    if let (Some(beside), Some(field)) = (&mut beside, size) {
        beside.add_size(field);
    }
    beside
}

/// Adds the rules of a line to `sheets`, and gives the line without them.
pub(super) fn move_rules(line: Line, sheets: &mut [Sheet]) -> Result<Line, ReadError> {
    let Some(RulesBeside { rest, rules }) = read(&line) else { return Ok(line) };
    let rules = rules?;
    for sheet in sheets {
        sheet.rules.extend(&rules);
    }
    Ok(rest)
}

impl RulesBeside {
    /// A size is only a note, unless it stands beside rules.
    fn add_size(&mut self, field: Token<'_>) {
        let line = Line::new(field.line.number, &field.written());
        if let Ok(rules) = &mut self.rules
            && !rules.is_empty()
            && notes_size(&line)
        {
            rules.add(line);
            self.rest.erase(field.range());
        }
    }
}

/// What a field says of the rules, if it is of them. `text` is all that follows its colon.
fn role(name: Token<'_>, text: Token<'_>) -> Option<RuleRole> {
    let name = String::from_utf8_lossy(name.text);
    let arguments = String::from_utf8_lossy(value(text, RuleRole::Rules).text);
    if let Some(key) = rule_fields::key_of_rule(&name, &arguments) {
        return Some(RuleRole::Line(key));
    }
    match Role::of(&name) {
        Role::Rule(role) => Some(role),
        _ => None,
    }
}

fn key_before(line: &Line, colon: usize) -> Option<Key<'_>> {
    let is_quoted = line.ascii[..colon].last().is_some_and(|c| b"\"'".contains(c));
    let end = if is_quoted { colon - 1 } else { colon };
    let start_of_word = |end: usize| {
        let is_in_name = |c: &&u8| c.is_ascii_alphabetic() || b"-_".contains(c);
        end - line.ascii[..end].iter().rev().take_while(is_in_name).count()
    };
    let start = start_of_word(end);
    // A rule's name may have two words, as `slow thermo` does.
    let two_words =
        line.ascii[..start].ends_with(b" ").then(|| line.token(start_of_word(start - 1)..end));
    let name = two_words.filter(|&name| is_key(name)).unwrap_or(line.token(start..end));
    (start < end).then_some(Key { name, colon })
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
