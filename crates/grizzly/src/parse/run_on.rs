//! Numbered clues that share a line: `1. Ann has the cat. 2. Ben has the dog.`

use super::fault::span;
use super::lines::{Line, without_comment};
use super::marker::{printed_number, split_marker};
use super::prose::{after_clue_heading, ends_sentence};

/// Cuts each line where a sentence ends and the next clue's number follows.
pub(super) fn split<'t>(lines: &[Line<'t>], is_formal: impl Fn(&str) -> bool) -> Vec<Line<'t>> {
    let mut pieces = Vec::with_capacity(lines.len());
    let mut last = None;
    for &line in lines {
        let clues = after_clue_heading(line.text).unwrap_or(line.text);
        last = printed_number(clues).or(last);
        let body = split_marker(clues).map_or(clues, |(_, rest)| rest);
        let mut start = 0;
        if let Some(number) = last.as_mut().filter(|_| !is_formal(body)) {
            let body = without_comment(body);
            for (before, word) in body.split_whitespace().zip(body.split_whitespace().skip(1)) {
                if ends_clue(before) && starts_clue(&body[span(body, word).start..], *number + 1) {
                    let end = span(line.text, word).start;
                    pieces.push(Line { text: line.text[start..end].trim_end(), ..line });
                    start = end;
                    *number += 1;
                }
            }
        }
        pieces.push(Line { text: &line.text[start..], ..line });
    }
    pieces
}

/// The number in "house no. 2." is part of its sentence.
fn ends_clue(word: &str) -> bool {
    ends_sentence(word) && !["no.", "nr.", "apt."].contains(&word.to_lowercase().as_str())
}

fn starts_clue(text: &str, number: usize) -> bool {
    printed_number(text) == Some(number)
        && split_marker(text).is_some_and(|(_, rest)| !rest.is_empty())
}
