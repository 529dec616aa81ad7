//! Spots a story or a heading which says that some clues are not true. Such a puzzle would be solved
//! wrongly, since every clue is taken as true.

use super::fault::Fault;
use super::prose::words;
use super::vocabulary::Vocabulary;

const CLUES: [&str; 10] = [
    "clue",
    "clues",
    "statement",
    "statements",
    "hint",
    "hints",
    "facts",
    "claims",
    "sentences",
    "following",
];
const FALSE: [&str; 11] = [
    "false",
    "untrue",
    "untruthful",
    "wrong",
    "incorrect",
    "lie",
    "lies",
    "lying",
    "liar",
    "falsehood",
    "falsehoods",
];
const TRUE: [&str; 3] = ["true", "truthful", "correct"];
/// After one of these, such a word is a verdict, as it is not in "the answer lies in the clues".
const LINKS: [&str; 10] =
    ["is", "are", "be", "being", "was", "were", "all", "not", "tell", "tells"];
const DENIALS: [&str; 5] = ["no", "none", "not", "never", "neither"];
const LIMITS: [&str; 5] = ["only", "exactly", "just", "least", "most"];
const COUNTS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "some", "half"];
/// How many words before a verdict may bear on it: "none of the five clues below is false".
const REACH: usize = 8;

/// Refuses the first of `sentences` that doubts the clues. A word of the rows is only a symbol.
pub(super) fn check<'t>(
    mut sentences: impl Iterator<Item = &'t str>,
    vocabulary: &Vocabulary,
) -> Result<(), Fault<'t>> {
    let Some(sentence) = sentences.find(|sentence| doubts_clues(sentence, vocabulary)) else {
        return Ok(());
    };
    let help = "every clue is taken as true; write what is true in their place, and take this out";
    Err(Fault::new(sentence, "this says that clues may be false", help))
}

fn doubts_clues(sentence: &str, vocabulary: &Vocabulary) -> bool {
    let words: Vec<String> =
        words(&sentence.replace("n't", " not").replace("n’t", " not")).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let doubts = |(index, word): (usize, &&str)| {
        let before = &words[index.saturating_sub(REACH)..index];
        let is_doubt = if FALSE.contains(word) {
            !has_any(before, &DENIALS)
        } else {
            TRUE.contains(word) && is_of_only_some(before)
        };
        is_doubt && is_verdict(before, words.get(index + 1)) && vocabulary.mentions(word) == 0
    };
    has_any(&words, &CLUES) && words.iter().enumerate().any(doubts)
}

fn has_any(words: &[&str], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(word))
}

/// Whether a word is said of something, by the words `before` it and the `next`.
fn is_verdict(before: &[&str], next: Option<&&str>) -> bool {
    let before = before.strip_suffix(&["a"]).unwrap_or(before);
    before.last().is_some_and(|last| LINKS.contains(last))
        || next.is_none_or(|next| CLUES.contains(next))
}

/// Whether the words before "true" are such as "not all are" or "only one is".
fn is_of_only_some(before: &[&str]) -> bool {
    let is_count = |word: &str| COUNTS.contains(&word) || word.parse::<usize>().is_ok();
    has_any(before, &["not", "none", "some", "but", "except"])
        || before.windows(2).any(|pair| LIMITS.contains(&pair[0]) && is_count(pair[1]))
}
