//! A new puzzle in plain English, for a language model. It asks for an answer that `verify` reads.

use grizzly::Puzzle;
use serde_json::Value;

/// The whole prompt, for a puzzle whose clues the generator has worded.
pub(super) fn prompt(puzzle: &Puzzle) -> String {
    let names = category_names(puzzle);
    let groups = puzzle.positions();

    let categories = categories(puzzle, &names);
    let clues = clues(puzzle);
    let key = key(&clues, &names[0]);
    let form = answer_form(puzzle, &names);
    format!(
        "Solve this logic puzzle.\n\n\
         Each of these categories has {groups} items:\n{categories}\n\
         The items form {groups} groups. Each group has exactly one item of every category, and \
         each item is in exactly one group. A clue speaks of a group by one of its items. \
         {key}\n\n\
         Clues:\n{clues}\n\
         Exactly one arrangement keeps every clue. End your reply with it, and give it only once: \
         a code block of JSON in this form, with each item spelt as it is above.\n\n\
         ```json\n{form}\n```\n"
    )
}

/// What the words of `clues` mean, where a reader could be in doubt. `first` is the first category.
fn key(clues: &str, first: &str) -> String {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| clues.contains(phrase));
    let mut key = String::new();
    if says(&["left of", "right of", "next to", "somewhere between", " apart, with"]) {
        key += &format!(
            "Where a clue is about places, the groups stand in a straight line, from left to right \
             in the order in which {first} is listed above. "
        );
    }
    if says(&["in the list"]) {
        key += &format!("\"The list\" is that of {first}, in the order above. ");
    }
    key + "\"Directly\" and \"next to\" mean that no group is in between; \"somewhere\" and \
           \"sometime\" allow any distance, and \"between\" does not say which of the two comes \
           first. An amount is exact."
}

/// A category that has no name is called by its number.
fn category_names(puzzle: &Puzzle) -> Vec<String> {
    let name = |(name, number): (Option<&str>, usize)| {
        name.map_or_else(|| format!("category {number}"), str::to_owned)
    };
    puzzle.category_names().zip(1..).map(name).collect()
}

fn categories(puzzle: &Puzzle, names: &[String]) -> String {
    // Without quotes, a comma in an item would read as the end of it.
    let item = |symbol: &String| if symbol.contains(',') { string(symbol) } else { symbol.clone() };
    let line = |(name, symbols): (&String, &[String])| {
        format!("- {name}: {}\n", Vec::from_iter(symbols.iter().map(item)).join(", "))
    };
    names.iter().zip(puzzle.symbols()).map(line).collect()
}

fn clues(puzzle: &Puzzle) -> String {
    let sentences = puzzle.clues().map(|(_, source, sentence)| sentence.unwrap_or(source));
    sentences.zip(1..).map(|(sentence, number)| format!("{number}. {sentence}\n")).collect()
}

/// A list for each group, such as `["1", "<name>", "<pet>"]`.
fn answer_form(puzzle: &Puzzle, names: &[String]) -> String {
    let blanks: String =
        names[1..].iter().map(|name| format!(", {}", string(&format!("<{name}>")))).collect();
    let places = puzzle.symbols().next().unwrap_or_default();
    let lines = places.iter().map(|place| format!("  [{}{blanks}]", string(place)));
    format!("[\n{}\n]", Vec::from_iter(lines).join(",\n"))
}

/// `text` as a string of JSON.
fn string(text: &str) -> String {
    Value::from(text).to_string()
}
