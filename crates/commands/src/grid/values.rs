//! Finds JSON values among lines, without parsing them, so that a spoilt one is still one value.

use serde::de::IgnoredAny;

use super::block::{Block, has_content};
use crate::input::json_cause;

/// Gathers values, each of which runs to the line that closes its brackets.
#[derive(Default)]
pub(super) struct JsonValues {
    unfinished: Block,
    /// How many of its brackets are open.
    depth: isize,
}

impl JsonValues {
    pub fn is_in_value(&self) -> bool {
        !self.unfinished.text.is_empty()
    }

    /// The values that this line ends: one that was cut off before it, and its own.
    pub fn push(&mut self, number: usize, line: &str) -> impl Iterator<Item = Block> {
        let cut_off = if self.is_cut_off_by(line) { self.finish() } else { None };
        let is_first = !self.is_in_value();
        let mut ended = None;
        if !is_first || has_content(line) {
            self.unfinished.push(number, line);
            self.depth += change_of_depth(line).unwrap_or(0);
            if self.depth <= 0 {
                ended = self.finish();
            }
        }
        cut_off.into_iter().chain(ended)
    }

    pub fn finish(&mut self) -> Option<Block> {
        self.depth = 0;
        self.unfinished.take()
    }

    /// Whether a line is blank or starts another value, where this one could not go on so.
    fn is_cut_off_by(&self, line: &str) -> bool {
        let mut marks = self.unfinished.text.chars().filter(|c| !c.is_whitespace());
        let opening = [marks.next(), marks.next()];
        if line.starts_with('{') {
            opening != [Some('['), Some('{')] && opening != [Some('['), None]
        } else if line.starts_with("[[") {
            opening == [Some('['), Some('[')]
        } else {
            // Only a value that is spread out, with its first bracket alone, may have blank lines.
            let is_spread = || self.unfinished.text.lines().next().is_some_and(is_lone_bracket);
            line.trim().is_empty() && !is_spread()
        }
    }
}

/// The brackets that a line opens, less those that it closes. `None` if it ends inside a string.
fn change_of_depth(line: &str) -> Option<isize> {
    let mut change = 0;
    let mut is_in_string = false;
    let mut bytes = line.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => _ = bytes.next(),
            b'{' | b'[' if !is_in_string => change += 1,
            b'}' | b']' if !is_in_string => change -= 1,
            _ => {}
        }
    }
    (!is_in_string).then_some(change)
}

/// A symbol may start with a bracket too, as `{a}` and `[1]` do.
pub(super) fn looks_like_json(line: &str) -> bool {
    let line = line.trim();
    let inside = line.trim_start_matches(['{', '[', ' ']);
    let is_table = line.starts_with("[[") && inside.starts_with(|c: char| c.is_ascii_digit());
    is_lone_bracket(line) || is_table || (inside.len() < line.len() && inside.starts_with('"'))
}

fn is_lone_bracket(line: &str) -> bool {
    matches!(line.trim(), "{" | "[")
}

/// Whether it is a value or the start of one, as the symbols `["a"] x` are not.
pub(super) fn starts_value(line: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(line).err().is_none_or(|error| error.is_eof())
}

pub(super) fn json_fault(error: &serde_json::Error) -> String {
    format!("this JSON cannot be read: {}", json_cause(error))
}
