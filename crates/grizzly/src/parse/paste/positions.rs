//! The row that a story gives in "There are 4 houses, numbered 1 to 4 from left to right".

use crate::model::number_in_words;
use crate::parse::fault::Fault;
use crate::parse::field::Field;
use crate::parse::lines::Line;
use crate::parse::prose::words;
use crate::parse::rows::{Row, RowName};
use crate::parse::story::story_sentences;

/// A row with one of these in its name gives the positions itself.
const POSITION_NAMES: [&str; 5] = ["position", "positions", "order", "seat", "seats"];
/// So does a row that starts with one of these.
const FIRST_POSITIONS: [&str; 4] = ["first", "1st", "left", "leftmost"];
/// These stand in a row, but it is their positions that are numbered.
const PEOPLE: [&str; 10] = [
    "people", "friends", "men", "women", "boys", "girls", "children", "kids", "students", "persons",
];

/// A row of the numbers from 1, if the `story` speaks of one that is not among the `rows`.
pub(super) fn in_story<'t>(
    text: &'t str,
    story: &[Line<'t>],
    rows: &[Row<'t>],
) -> Result<Option<Row<'t>>, Fault<'t>> {
    let width = rows[0].fields.len();
    let mut sentences = story_sentences(text, story).into_iter();
    let Some((source, name)) =
        sentences.find_map(|sentence| Some((sentence, name_in(sentence, width)?)))
    else {
        return Ok(None);
    };
    if rows.iter().any(|row| gives_positions(row, &name)) {
        return Ok(None);
    }
    if has_phrase(&Vec::from_iter(words(source)), "right to left") {
        let help = format!("write their row first, from left to right, as in `{name}: 3, 2, 1`");
        return Err(Fault::new(source, "these positions are numbered from the right", help));
    }
    let field = |number: usize| Field {
        source,
        row: None,
        word: number.to_string().into(),
        is_quoted: false,
    };
    let fields = (1..=width).map(field).collect();
    Ok(Some(Row { source, name: Some(RowName { name, source }), fields }))
}

/// What a sentence says that there are `width` of, if they are numbered or in a row.
fn name_in(sentence: &str, width: usize) -> Option<String> {
    let words: Vec<String> = words(sentence).collect();
    let is_width = |word: &String| *word == width.to_string() || *word == number_in_words(width);
    let is_numbered =
        has_phrase(&words, "numbered") && words.iter().any(|word| word == "1" || word == "one");
    let phrases =
        ["in a row", "in a line", "left to right", "right to left", "side by side", "row of"];
    if !is_numbered && !phrases.iter().any(|phrase| has_phrase(&words, phrase)) {
        return None;
    }
    // In "Five friends live in five houses", it is the last that stand in the row.
    let mut counted =
        words.windows(2).filter(|pair| is_width(&pair[0])).map(|pair| pair[1].as_str()).peekable();
    counted.peek()?;
    let noun = counted
        .rfind(|noun| noun.len() > "has".len() && noun.ends_with('s') && !PEOPLE.contains(noun));
    let noun = noun.or(has_phrase(&words, "houses").then_some("houses"));
    Some(noun.map_or("position", singular).to_owned())
}

fn singular(plural: &str) -> &str {
    let has_long_ending = ["xes", "ches", "shes", "sses"].iter().any(|end| plural.ends_with(end));
    &plural[..plural.len() - if has_long_ending { "es".len() } else { "s".len() }]
}

fn has_phrase(words: &[String], phrase: &str) -> bool {
    let wanted: Vec<&str> = phrase.split(' ').collect();
    words.windows(wanted.len()).any(|window| window == wanted)
}

fn gives_positions(row: &Row<'_>, noun: &str) -> bool {
    let name: Vec<String> = row.name.iter().flat_map(|name| words(&name.name)).collect();
    let is_noun = |word: &String| word.starts_with(noun) || word.starts_with("number");
    let first: Vec<String> =
        row.fields.iter().take(1).flat_map(|field| words(&field.word)).collect();
    let is_counted = first.iter().any(|word| word == "1" || word == "one");
    name.iter()
        .any(|word| POSITION_NAMES.contains(&word.as_str()) || word == noun && name.len() == 1)
        || first.iter().any(|word| FIRST_POSITIONS.contains(&word.as_str()))
        || (is_counted
            && (name.is_empty() || name.first().is_some_and(is_noun) && !has_phrase(&name, "of")))
}
