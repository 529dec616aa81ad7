//! The text before a list's colon, and the row's name in it.

use super::prose::{EMPHASIS, collapse_space};

/// A label is a name, however long, unless one of these makes it a clause.
const CLAUSE_WORDS: [&str; 9] =
    ["each", "every", "everyone", "unique", "different", "has", "have", "are", "were"];
/// In a clause, these stand between the phrases that may be the name.
const FILLERS: [&str; 29] = [
    "a",
    "an",
    "the",
    "their",
    "his",
    "her",
    "its",
    "these",
    "following",
    "unique",
    "different",
    "distinct",
    "favorite",
    "favourite",
    "each",
    "every",
    "all",
    "has",
    "have",
    "had",
    "is",
    "are",
    "was",
    "were",
    "in",
    "for",
    "use",
    "as",
    "follows",
];
/// A clause that ends in one of these starts with the name: "The five pets are".
const PREDICATE_ENDS: [&str; 7] =
    ["are", "were", "unique", "different", "distinct", "follows", "order"];
/// These add nothing to the start of a name: "type of pet", "five pets".
const PREAMBLES: [&str; 17] = [
    "of", "type", "types", "kind", "kinds", "two", "three", "four", "five", "six", "seven",
    "eight", "nine", "ten", "possible", "one", "own",
];

/// A line's label without its emphasis or quotes, and the text after its colon.
pub(super) fn split_label(line: &str) -> Option<(&str, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_time =
        |colon: usize| line[..colon].ends_with(is_digit) && line[colon + 1..].starts_with(is_digit);
    let colon = line.match_indices(':').map(|(colon, _)| colon).find(|&colon| !is_in_time(colon));
    let (label, body) = match colon {
        Some(colon) => (&line[..colon], &line[colon + 1..]),
        None => split_at_dash(line)?,
    };
    // In `**name:** Ann`, the emphasis ends after the colon.
    let is_open = label.starts_with(EMPHASIS) && !label.ends_with(EMPHASIS);
    let body = if is_open { body.trim_start_matches(EMPHASIS) } else { body };
    let label = label.trim().trim_matches(EMPHASIS).trim();
    let unquoted = label.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    let is_inside_quotes = unquoted.is_none() && label.contains(['"', '“']);
    (!is_inside_quotes && !label.is_empty()).then_some((unquoted.unwrap_or(label), body.trim()))
}

/// `Pets – cat, dog`. A list of ranges, such as `1 – 2, 3 – 4`, has more dashes and no label.
fn split_at_dash(line: &str) -> Option<(&str, &str)> {
    let dash = [" - ", " – ", " — ", " = "].into_iter().find(|dash| line.contains(dash))?;
    let (label, body) = line.split_once(dash)?;
    (!label.contains(',') && body.contains(',') && !body.contains(dash)).then_some((label, body))
}

/// The label itself, or `pet` for "Each person has a unique type of pet".
pub(super) fn row_name(label: &str) -> String {
    let is_among = |word: &str, list: &[&str]| list.contains(&word.to_lowercase().as_str());
    let words: Vec<&str> = label.split_whitespace().map(|word| word.trim_matches(',')).collect();
    if words.len() < 2 || !words.iter().any(|word| is_among(word, &CLAUSE_WORDS)) {
        return collapse_space(label);
    }
    let phrases = words.split(|word| is_among(word, &FILLERS));
    let mut phrases = phrases.filter(|phrase| !phrase.is_empty());
    let is_first = words.last().is_some_and(|last| is_among(last, &PREDICATE_ENDS));
    let phrase = if is_first { phrases.next() } else { phrases.next_back() }.unwrap_or(&words);
    let start = phrase.iter().position(|word| !is_among(word, &PREAMBLES)).unwrap_or(0);
    phrase[start..].join(" ")
}
