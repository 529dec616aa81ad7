//! The words that come before a puzzle.

use super::field::line_end;
use super::lines::{Line, text_over};
use super::marker::split_marker;
use super::prose::{EMPHASIS, collapse_space, ends_sentence, sentences};
use crate::model::is_spoiler;

/// The words of the comments above the first row, and then of the `lines` that were pasted.
pub(super) fn story(text: &str, lines: &[Line<'_>]) -> String {
    let mut story = comments(text).join(" ");
    for paragraph in paragraphs(text, lines) {
        let words = collapse_space(&paragraph.trim_start_matches('#').replace("**", ""));
        let is_title = !ends_sentence(&words) && !words.ends_with([':', ',', ';']);
        if !story.is_empty() {
            story.push(' ');
        }
        story += words.trim_matches(EMPHASIS);
        if is_title {
            story.push('.');
        }
    }
    story
}

/// The sentences of the `lines` that were pasted, without any numbers or bullets.
pub(super) fn story_sentences<'t>(text: &'t str, lines: &[Line<'t>]) -> Vec<&'t str> {
    let unmarked = |paragraph| split_marker(paragraph).map_or(paragraph, |(_, rest)| rest);
    paragraphs(text, lines).map(unmarked).flat_map(sentences).collect()
}

/// A number or a bullet starts one too.
fn paragraphs<'t>(text: &'t str, lines: &[Line<'t>]) -> impl Iterator<Item = &'t str> {
    let runs = lines.chunk_by(|upper, lower| {
        lower.is_directly_below(*upper) && split_marker(lower.text).is_none()
    });
    runs.map(move |run| text_over(text, run[0].text, run[run.len() - 1].text))
}

/// A solution or steps there are no part of the story, with the indented lines below their heading.
fn comments(text: &str) -> Vec<&str> {
    let mut story = Vec::new();
    let mut is_in_spoiler = false;
    for line in text.split(['\n', '\r']) {
        let Ok((_, words)) = line_end(line) else { break };
        let Some(words) = words.filter(|words| !words.is_empty()) else { continue };

        let is_indented = line.trim_start().starts_with("#  ");
        is_in_spoiler = is_spoiler(words) || (is_in_spoiler && is_indented);
        if !is_in_spoiler {
            story.push(words);
        }
    }
    story
}
