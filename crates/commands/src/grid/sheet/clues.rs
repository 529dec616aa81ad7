//! A puzzle's clues, as a player reads them.

use std::borrow::Cow;
use std::collections::HashSet;

use grizzly::Puzzle;

use super::direction::{direction, is_right_to_left};
use crate::html::escaped;

const LEFT_TO_RIGHT_MARK: &str = "\u{200e}";
/// For each sign of a clue about order, the words with which a sentence means the first row's order.
/// In other words, or in another language, an author may mean anything by "left".
const ORDER_PHRASES: [(char, &str); 9] = [
    ('<', "left of"),
    ('>', "right of"),
    ('1', "left of"),
    ('A', "next to"),
    ('?', " left of"),
    ('?', " right of"),
    ('?', "somewhere between"),
    ('?', " is next to "),
    ('?', "between them"),
];

/// Each clue's sentence, or else the clue as it is written.
pub(in crate::grid) fn wordings(puzzle: &Puzzle) -> impl Iterator<Item = Cow<'_, str>> {
    sources_and_sentences(puzzle).map(|(source, sentence)| sentence.unwrap_or(source.into()))
}

fn sources_and_sentences(puzzle: &Puzzle) -> impl Iterator<Item = (&str, Option<Cow<'_, str>>)> {
    puzzle.clues().map(|(_, source, _)| source).zip(puzzle.sentences())
}

/// A paragraph with the comments above the rows, if there are any.
pub(in crate::grid) fn story(puzzle: &Puzzle) -> String {
    let story = puzzle.story();
    if story.is_empty() {
        return String::new();
    }
    format!("<p class=\"story\" dir=\"{}\">{}</p>\n", direction(words(story)), escaped(story))
}

/// The clues, numbered in the order of the file. Each runs in the direction of its own language.
pub(super) fn list(puzzle: &Puzzle) -> String {
    // A name says nothing of the language that it is used in.
    let names: HashSet<&str> = puzzle.symbols().flatten().flat_map(|name| words(name)).collect();
    let mut html = String::new();
    let clues = puzzle.clues().zip(puzzle.sentences());
    for (((_, source, comment), sentence), value) in clues.zip(number_attributes(puzzle)) {
        let (direction, text) = match &sentence {
            Some(sentence) if comment.is_none() => ("ltr", escaped(&with_list_in_order(sentence))),
            Some(sentence) => {
                let own_words = words(sentence).filter(|word| !names.contains(word));
                (direction(own_words), escaped(sentence))
            }
            None => ("ltr", escaped(&with_fields_in_order(source))),
        };
        html += &format!("<li{value} dir=\"{direction}\">{text}</li>\n");
    }
    html
}

/// For each clue's `<li>`, its printed number, unless the list counts to that anyway.
pub(in crate::grid) fn number_attributes(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let befores = [0].into_iter().chain(puzzle.clue_numbers());
    puzzle.clue_numbers().zip(befores).map(|(number, before)| {
        if number == before + 1 { String::new() } else { format!(" value=\"{number}\"") }
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// In an English sentence, two Hebrew symbols with only a comma between them would change places.
fn with_list_in_order(sentence: &str) -> String {
    if !sentence.chars().any(is_right_to_left) {
        return sentence.to_owned();
    }
    let mark_before =
        |text: String, stop| text.replace(stop, &format!("{LEFT_TO_RIGHT_MARK}{stop}"));
    [", ", "; "].into_iter().fold(sentence.to_owned(), mark_before)
}

/// Two Hebrew symbols side by side would be shown in the wrong order for the clue's sign.
fn with_fields_in_order(source: &str) -> String {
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
pub(super) fn key(puzzle: &Puzzle) -> String {
    let mut signs = Vec::new();
    let mut has_order = false;
    let mut has_columns = false;
    let mut has_list = false;
    for (source, sentence) in sources_and_sentences(puzzle) {
        let Some(sentence) = sentence else {
            signs.extend(source.chars().next());
            has_columns = true;
            continue;
        };
        let is_said =
            |&(sign, phrase): &(char, &str)| source.starts_with(sign) && sentence.contains(phrase);
        if sentence.contains("in the list") {
            has_list = true;
        } else if !names_later_row(puzzle, source) {
            has_order |= ORDER_PHRASES.iter().any(is_said);
        }
        has_columns |= words(&sentence).any(|word| matches!(word, "column" | "columns"));
    }
    let list = if has_list { the_list(puzzle) } else { String::new() };
    if !has_order && !has_columns {
        return list;
    }
    let columns = if has_columns { ", each in a column of its own" } else { "" };
    let mut key = format!("{} from left to right{columns}.", line_up(puzzle));
    for (form, meaning) in Puzzle::clue_forms().filter(|(form, _)| form.starts_with(&signs[..])) {
        key += &format!(" “{}”: {meaning}.", form.replace(' ', "\u{a0}"));
    }
    if signs.contains(&'?') {
        key += " “?”: what follows is true.";
    }
    if has_list {
        key += &format!(" {list}");
    }
    key
}

/// Whether a formal clue has such as `seat(Ann)`, for a row that is not the first.
fn names_later_row(puzzle: &Puzzle, source: &str) -> bool {
    let source = source.replace('"', "");
    puzzle.category_names().zip(1..).skip(1).any(|(name, number)| {
        let name = name.map_or_else(|| format!("row{number}"), str::to_owned);
        source.contains(&format!("{name}("))
    })
}

/// What "in the list" means.
fn the_list(puzzle: &Puzzle) -> String {
    let first_row = puzzle.symbols().next().unwrap_or_default();
    with_list_in_order(&format!("The list is {}, in that order.", first_row.join(", ")))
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
