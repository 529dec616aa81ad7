//! What can be told of English text without its grammar: its words, sentences and headings.

use super::fault::span;
use crate::english::is_title;

/// Markdown's marks of emphasis.
pub(super) const EMPHASIS: [char; 2] = ['*', '_'];
/// These may follow a sentence's last stop.
const CLOSERS: [char; 8] = ['"', '”', '\'', '’', ')', ']', '*', '_'];
/// No sentence ends in one of these.
const LEADING_WORDS: [&str; 8] = ["the", "an", "and", "or", "nor", "than", "either", "neither"];
/// These, like those, show nothing of what a text is about.
const SMALL_WORDS: [&str; 9] = ["a", "of", "in", "on", "at", "to", "is", "with", "s"];
const QUESTION_WORDS: [&str; 9] =
    ["who", "whom", "whose", "what", "which", "where", "when", "how", "you"];
/// A question with none of those starts with one of these.
const AUXILIARIES: [&str; 9] = ["is", "are", "was", "were", "do", "does", "did", "can", "has"];
/// These may come before the word that opens a question, as in "So in which house".
const LEAD_INS: [&str; 15] = [
    "so", "and", "but", "then", "now", "in", "on", "at", "to", "of", "for", "with", "from", "tell",
    "me",
];
/// "Use the following clues to solve the puzzle:" is as long as headings get.
const MOST_HEADING_WORDS: usize = 12;
/// A heading with no colon or mark is as short as "The 15 clues".
const MOST_BARE_HEADING_WORDS: usize = 3;

/// Each run of letters and digits, in lower case.
pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

/// The [`words`] that may be a symbol's own.
pub(super) fn key_words(text: &str) -> impl Iterator<Item = String> {
    words(text).filter(|word| !is_small_word(word))
}

pub(super) fn is_small_word(word: &str) -> bool {
    LEADING_WORDS.contains(&word) || SMALL_WORDS.contains(&word)
}

pub(super) fn starts_with_any(text: &str, firsts: &[&str]) -> bool {
    words(text).next().is_some_and(|first| firsts.contains(&first.as_str()))
}

/// With one space between its words, on one line.
pub(super) fn collapse_space(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The full stop of `Mr` or `St` comes before a name, and so ends no sentence.
fn is_written_title(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && is_title(&word.to_lowercase())
}

pub(super) fn ends_sentence(text: &str) -> bool {
    let text = text.trim_end_matches(CLOSERS);
    match text.strip_suffix('.') {
        Some(rest) => !is_written_title(rest.rsplit(char::is_whitespace).next().unwrap_or(rest)),
        None => text.ends_with(['?', '!']),
    }
}

/// Whether a line stops where no sentence could.
pub(super) fn is_cut_short(line: &str) -> bool {
    let last = line.rsplit(char::is_whitespace).next().unwrap_or(line);
    last.ends_with([',', ';', ':', '-', '–', '—'])
        || LEADING_WORDS.contains(&last)
        || is_written_title(last.trim_end_matches('.'))
}

/// A statement that someone marked with a `?` is none.
pub(super) fn is_question(sentence: &str) -> bool {
    sentence.trim_end_matches(CLOSERS).ends_with('?')
        && (starts_with_any(sentence, &AUXILIARIES)
            || words(sentence).any(|word| QUESTION_WORDS.contains(&word.as_str())))
}

/// Whether a clause starts as a question does.
pub(super) fn opens_question(clause: &str) -> bool {
    let first = words(clause).find(|word| !LEAD_INS.contains(&word.as_str())).unwrap_or_default();
    AUXILIARIES.contains(&first.as_str())
        || (QUESTION_WORDS.contains(&first.as_str()) && first != "you")
}

/// A sentence ends at a stop, unless a small letter follows.
pub(super) fn sentences(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut end = 0;
    let mut is_at_stop = false;
    for word in text.split_whitespace() {
        let place = span(text, word);
        if is_at_stop && !word.starts_with(char::is_lowercase) {
            sentences.push(text[start..end].trim_start());
            start = place.start;
        }
        is_at_stop = ends_sentence(word);
        end = place.end;
    }
    sentences.extend(Some(text[start..end].trim_start()).filter(|last| !last.is_empty()));
    sentences
}

/// Whether a line is such as `----` or a code fence, which only set text apart.
pub(super) fn is_decoration(line: &str) -> bool {
    let is_rule = line.chars().all(|c| "-=_*~─—━".contains(c)) && line.chars().count() >= 3;
    is_rule || line.starts_with("```")
}

/// Whether a line is such as `Categories`, `## Clues` or `Here are the clues:`, and has one of
/// `topics` in it.
pub(super) fn is_heading(line: &str, topics: &[&str]) -> bool {
    let words: Vec<String> = words(line).take(MOST_HEADING_WORDS + 1).collect();
    let is_marked = line.starts_with("##") || line.trim_end_matches(EMPHASIS).ends_with(':');
    let is_sentence = words.len() > 1 && line.ends_with('.');
    let is_short =
        words.len() <= MOST_BARE_HEADING_WORDS && !is_sentence && !line.contains([',', ':', '=']);
    let is_shaped = is_short || (is_marked && words.len() <= MOST_HEADING_WORDS);
    is_shaped && words.iter().any(|word| topics.contains(&word.as_str()))
}

pub(super) fn is_clue_heading(line: &str) -> bool {
    let topics = ["clues", "hints", "facts", "constraints", "conditions", "statements", "rules"];
    is_heading(line, &topics)
}

/// What follows the heading in a line such as `Clues: 1. Ann has the cat.`
pub(super) fn after_clue_heading(line: &str) -> Option<&str> {
    let (heading, rest) = line.split_at(line.find(':')? + 1);
    let is_open =
        heading.starts_with(EMPHASIS) && !heading.trim_end_matches(':').ends_with(EMPHASIS);
    let rest = if is_open { rest.trim_start_matches(EMPHASIS) } else { rest }.trim_start();
    // With no number after it, any other heading may be the name of a row.
    let is_numbered = rest.split_whitespace().next().is_some_and(|first| {
        first
            .strip_suffix(['.', ')'])
            .is_some_and(|number| number.trim_start_matches('(').parse::<usize>().is_ok())
    });
    let is_plain = words(heading).eq(["clues"]);
    (!rest.is_empty() && (is_plain || (is_numbered && is_clue_heading(heading)))).then_some(rest)
}
