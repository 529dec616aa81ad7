//! A puzzle's clues, as a player reads them.

use std::collections::HashSet;

use grizzly::Puzzle;

use super::direction::{direction, is_right_to_left};
use crate::html::escaped;

/// Who wrote the sentences of a puzzle's clues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::grid) enum Author {
    /// They may mean anything by "left", in any language.
    User,
    /// They go by the order of the first category.
    Generator,
}

/// Each clue's sentence, or else the clue as it is written.
pub(super) fn wordings(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    puzzle.clues().map(|(_, source, sentence)| sentence.unwrap_or(source))
}

/// The clues, numbered in the order of the file. Each runs in the direction of its own language.
pub(super) fn list(puzzle: &Puzzle) -> String {
    // A name says nothing of the language that it is used in.
    let names: HashSet<&str> = puzzle.symbols().flatten().flat_map(|name| words(name)).collect();
    let mut html = String::new();
    for (_, source, sentence) in puzzle.clues() {
        let (direction, text) = match sentence {
            Some(sentence) => {
                let own_words = words(sentence).filter(|word| !names.contains(word));
                (direction(own_words), escaped(sentence))
            }
            None => ("ltr", escaped(&with_fields_in_order(source))),
        };
        html += &format!("<li dir=\"{direction}\">{text}</li>\n");
    }
    html
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Two Hebrew symbols side by side would be shown in the wrong order for the clue's sign.
fn with_fields_in_order(source: &str) -> String {
    const LEFT_TO_RIGHT_MARK: &str = "\u{200e}";
    if !source.chars().any(is_right_to_left) {
        return source.to_owned();
    }
    let mut pieces: Vec<String> = source.split('"').map(str::to_owned).collect();
    // Every other piece is outside quotes.
    for piece in pieces.iter_mut().step_by(2) {
        *piece = piece.replace(' ', &format!("{LEFT_TO_RIGHT_MARK} "));
    }
    pieces.join("\"")
}

/// What a player must know to read the clues, which may be nothing: what left and right are, and
/// the signs of the clues that have no sentence.
pub(super) fn key(puzzle: &Puzzle, author: Author) -> String {
    let bare = puzzle.clues().filter(|(_, _, sentence)| sentence.is_none());
    let signs: Vec<char> = bare.filter_map(|(_, source, _)| source.chars().next()).collect();
    if signs.is_empty() && author == Author::User {
        return String::new();
    }
    let has_columns = !signs.is_empty() || wordings(puzzle).any(|clue| clue.contains("column"));
    let columns = if has_columns { ", each in a column of its own" } else { "" };
    let mut key = format!("{} from left to right{columns}.", line_up(puzzle));
    for (form, meaning) in Puzzle::clue_forms().filter(|(form, _)| form.starts_with(&signs[..])) {
        key += &format!(" “{}”: {meaning}.", form.replace(' ', "\u{a0}"));
    }
    if signs.contains(&'?') {
        key += " “?”: what follows is true.";
    }
    key
}

/// "Picture house 1 to house 4 in a line".
fn line_up(puzzle: &Puzzle) -> String {
    let name = puzzle.category_names().next().flatten();
    let places = puzzle.symbols().next().unwrap_or_default();
    let label = |place: Option<&String>| {
        let place = place.map_or("", String::as_str);
        let is_number = place.bytes().all(|byte| byte.is_ascii_digit());
        let label = match name {
            Some(name) if is_number => format!("{name} {place}"),
            _ => place.to_owned(),
        };
        // These marks isolate a name, so that Arabic or Hebrew cannot reorder the sentence.
        if label.chars().any(is_right_to_left) { format!("\u{2068}{label}\u{2069}") } else { label }
    };
    format!("Picture {} to {} in a line", label(places.first()), label(places.last()))
}
