//! What follows the last clue: questions, instructions and perhaps the answer.

use super::entry::{Entry, Form};
use super::fault::Fault;
use super::lines::{Line, text_over};
use super::prose::{EMPHASIS, is_heading, is_question, opens_question, sentences, starts_with_any};
use super::vocabulary::Vocabulary;

/// What a heading below the clues is about.
pub(super) const TOPICS: [&str; 12] = [
    "question",
    "questions",
    "answer",
    "answers",
    "solution",
    "solutions",
    "example",
    "format",
    "output",
    "task",
    "goal",
    "instructions",
];
/// The first words of a request to the solver.
const REQUESTS: [&str; 10] = [
    "determine",
    "find",
    "solve",
    "figure",
    "identify",
    "deduce",
    "explain",
    "provide",
    "give",
    "please",
];
/// A question that starts with one of these also states something.
const SUPPOSITIONS: [&str; 6] = ["if", "given", "assuming", "suppose", "supposing", "since"];
/// So does one that has one of these further on.
const CONDITIONS: [&str; 8] = [
    " if ",
    " given that ",
    " assuming ",
    " supposing ",
    " since ",
    " because ",
    " knowing ",
    " seeing that ",
];

/// Whether a line is a heading, or starts with one, as `Answer: Ann` does.
pub(super) fn has_heading(line: &str) -> bool {
    let heading = line.split_inclusive(':').next().unwrap_or(line);
    let label = heading.trim_start_matches(['#', ' ']).trim_start_matches(EMPHASIS);
    is_heading(heading, &TOPICS)
        && (starts_with_any(label, &TOPICS) || heading.ends_with(':') || line.starts_with('#'))
}

/// Whether a line is plainly the start of something other than a clue.
pub(super) fn opens(line: &str) -> bool {
    has_heading(line)
        || starts_with_any(line, &REQUESTS)
        || sentences(line).first().is_some_and(|first| is_question(first))
}

/// Whether a question may also say something of the symbols.
pub(super) fn may_hold_clue(question: &str, vocabulary: &Vocabulary) -> bool {
    let has_symbol = |text: &str| vocabulary.mentions(text) > 0;
    let mut conditions = CONDITIONS.iter().filter_map(|word| question.split_once(word));
    let states_first = |part: &str| {
        part.split([',', ':']).take_while(|clause| !opens_question(clause)).any(has_symbol)
    };
    starts_with_any(question, &SUPPOSITIONS)
        || conditions.any(|(_, condition)| has_symbol(condition))
        || question.split([';', '–', '—']).any(states_first)
}

/// Takes the questions out of `entries`, and off their ends. Returns a warning for each that may
/// hold a clue.
pub(super) fn drop_questions<'t>(
    text: &'t str,
    entries: &mut Vec<Entry<'t>>,
    vocabulary: &Vocabulary,
) -> Vec<Fault<'t>> {
    let mut warnings = Vec::new();
    entries.retain_mut(|entry| {
        if entry.form != Form::Words || !is_question(entry.text) {
            return true;
        }
        let mut sentences = sentences(entry.text);
        while let Some(question) = sentences.pop_if(|last| is_question(last)) {
            if may_hold_clue(question, vocabulary) {
                let help = "write what it states as a clue of its own, with a full stop";
                warnings.push(Fault::new(question, "a question is not used as a clue", help));
            }
        }
        let Some(last) = sentences.last() else { return false };
        entry.text = text_over(text, entry.text, last);
        true
    });
    warnings
}

/// Takes what is no clue off the end of a pasted puzzle, and returns a warning of it.
pub(super) fn drop_closing<'t>(
    entries: &mut Vec<Entry<'t>>,
    vocabulary: &Vocabulary,
) -> Option<Fault<'t>> {
    let is_bare = |entry: &Entry<'_>| entry.form == Form::Words && entry.marker.is_none();
    // An answer may be a numbered list too, so a heading ends the clues wherever it is.
    let end = entries.iter().position(|entry| {
        is_bare(entry)
            && has_heading(entry.text)
            && vocabulary.rows_in(entry.text.split(':').next().unwrap_or_default()).is_empty()
    });
    let end = end.unwrap_or(entries.len());
    let tail = entries[..end].iter().rposition(|entry| !is_bare(entry)).map_or(0, |last| last + 1);
    let is_listed = entries[..tail].iter().any(|entry| entry.marker.is_some());
    let is_aside = |entry: &Entry<'_>| opens(entry.text) || vocabulary.mentions(entry.text) == 0;
    let start = if is_listed {
        (tail..end).find(|&index| is_aside(&entries[index])).unwrap_or(end)
    } else {
        (tail..end).rev().take_while(|&index| is_aside(&entries[index])).last().unwrap_or(end)
    };
    let is_only_heading = |entry: &Entry<'_>| {
        is_heading(entry.text, &TOPICS) && vocabulary.rows_in(entry.text).len() < 2
    };
    let unused = entries.split_off(start);
    let only_asks = |entry: &Entry<'_>| sentences(entry.text).into_iter().all(is_question);
    // Questions have their own check.
    entries.extend(unused.iter().filter(|entry| only_asks(entry)));
    let first = unused.iter().find(|entry| !only_asks(entry) && !is_only_heading(entry))?;
    Some(not_used(first.first))
}

/// A warning for the `first` line of what follows the clues.
pub(super) fn not_used(first: Line<'_>) -> Fault<'_> {
    let help = "a clue goes with the others, and has a number if they do";
    Fault::new(first.text, "the text from here on is not used as clues", help)
}
