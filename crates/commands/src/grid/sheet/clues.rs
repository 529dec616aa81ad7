//! A puzzle's clues, as a player reads them.

use grizzly::Puzzle;

use crate::html::escaped;

/// Each clue's sentence, or else the clue as it is written.
pub(super) fn wordings(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    puzzle.clues().map(|(_, source, sentence)| sentence.unwrap_or(source))
}

/// The clues, numbered in the order of the file. Each runs in the direction of its own script.
pub(super) fn list(puzzle: &Puzzle) -> String {
    let item = |wording| format!("<li dir=\"auto\">{}</li>\n", escaped(wording));
    wordings(puzzle).map(item).collect()
}

/// What the signs mean, of the clues that have no sentence. It is empty if there are none.
pub(super) fn key(puzzle: &Puzzle) -> String {
    let bare = puzzle.clues().filter(|(_, _, sentence)| sentence.is_none());
    let signs: Vec<char> = bare.filter_map(|(_, source, _)| source.chars().next()).collect();
    if signs.is_empty() {
        return String::new();
    }
    let mut key =
        "Think of the first category as a line of columns, from left to right.".to_owned();
    for (form, meaning) in Puzzle::clue_forms().filter(|(form, _)| form.starts_with(&signs[..])) {
        key += &format!(" “{}”: {meaning}.", form.replace(' ', "\u{a0}"));
    }
    if signs.contains(&'?') {
        key += " “?”: what follows is true.";
    }
    key
}
