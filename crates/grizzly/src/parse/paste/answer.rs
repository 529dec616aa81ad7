//! Finds where an answer may start below the clues: at a heading, a rule or a table.

use super::lists::is_table_rule;
use crate::parse::clue_list::starts_formally;
use crate::parse::fault::span;
use crate::parse::lines::Line;
use crate::parse::marker::{printed_number, split_bare_number, split_marker};
use crate::parse::prose::{
    after_clue_heading, is_clue_heading, is_decoration, is_heading, starts_with_any,
};

const TOPICS: [&str; 4] = ["solution", "solutions", "answer", "answers"];

/// The index of each of `lines` that starts an answer if there is a whole puzzle above it.
pub(super) fn starts(text: &str, lines: &[Line<'_>]) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut last_number = None;
    let mut is_in_bullets = false;
    for (index, pair) in lines.windows(2).enumerate() {
        let (above, line) = (pair[0].text, pair[1].text);
        last_number = number(above).or(last_number);
        if !is_decoration(above) {
            is_in_bullets = split_marker(above).is_some();
        }
        let is_next_clue = last_number.is_some_and(|last| number(line) == Some(last + 1));
        if is_next_clue || is_clue_heading(line) || is_decoration(line) {
            continue;
        }
        let mut comments = text[span(text, above).end..span(text, line).start].split(['\n', '\r']);
        let is_below_rule = is_decoration(above)
            && !starts_formally(line)
            && (last_number.is_some() || (is_in_bullets && split_marker(line).is_none()));
        let is_table = lines.get(index + 2).is_some_and(|below| is_table_rule(below.text));
        if is_below_rule
            || is_table
            || is_answer_heading(line)
            || comments.any(is_heading_in_comment)
        {
            starts.push(index + 1);
        }
    }
    starts
}

fn number(line: &str) -> Option<usize> {
    let line = after_clue_heading(line).unwrap_or(line);
    printed_number(line).or_else(|| Some(split_bare_number(line)?.0))
}

fn is_answer_heading(line: &str) -> bool {
    is_heading(line, &TOPICS) && split_marker(line).is_none() && !starts_formally(line)
}

/// Markdown's `# Solution` is a comment to the grizzly language.
fn is_heading_in_comment(comment: &str) -> bool {
    let is_whole = comment.split_once(':').is_none_or(|(_, rest)| rest.trim().is_empty());
    is_whole && (starts_with_any(comment, &TOPICS) || is_heading(comment.trim(), &TOPICS))
}
