//! The JSON of f-puzzles, where it stands as such and not in a link.

use std::ops::Range;

use super::document::Document;
use super::json;
use super::json::cause;
use super::value::{Content, Value};
use crate::fpuzzles::{Translated, translate};
use crate::read::sheet::{Sheet, translated};
use crate::text::ReadError;

/// The puzzle in the object at `place`, or why it cannot be had. `None` if it is of another kind.
pub(super) fn read<V: Value>(
    fields: &[(String, V)],
    place: Range<usize>,
    document: &Document,
) -> Option<Result<Sheet, ReadError>> {
    let field =
        |wanted: &str| fields.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value);
    field("size")?;
    let has_objects = document.text[field("grid")?.place()].contains('{');
    if !has_objects || !document.text[place.clone()].starts_with('{') {
        return None;
    }
    let json = match serde_json::from_str(&document.text[place.clone()]) {
        Ok(json) => json,
        Err(error) => {
            let message = format!("cannot read this JSON: {}", cause(&error));
            return Some(Err(document.error(place, message)));
        }
    };
    let items: Vec<_> = fields.iter().map(|(name, value)| (name, item_places(value))).collect();
    let place_of = |key: &str, item: Option<usize>| {
        let of_item = || items.iter().rfind(|(name, _)| *name == key)?.1.get(item?).cloned();
        of_item().or_else(|| field(key).map(Value::place)).unwrap_or(place.clone())
    };
    Some(match translate(&json) {
        Ok(translation) => {
            let line_of = |rule: &Translated| document.line_at(place_of(rule.key, rule.item).start);
            translated::sheet(translation, document.line_at(place.start), line_of)
        }
        Err(fault) => Err(document.error(place_of(&fault.key, fault.item), fault.message)),
    })
}

/// The same for a text within a document, such as a field of a table, that starts on line `number`.
pub(super) fn read_text(text: &str, number: usize) -> Option<Result<Sheet, ReadError>> {
    if !text.trim_start().starts_with('{') {
        return None;
    }
    let mut document = Document::new(number);
    document.add(&text.replace('\n', " "));
    let values = json::parse(&document, 0..text.len()).ok()?;
    let [value] = &values[..] else { return None };
    let Content::Map(fields) = value.open() else { return None };
    read(&fields, value.place(), &document)
}

/// Whether JSON that is not valid is meant as such a puzzle. No other reading may then be tried,
/// since that would take its `solution` for the puzzle.
pub(super) fn is_meant(text: &str) -> bool {
    let Some((_, after_key)) = text.split_once("\"grid\"") else { return false };
    let first_cell = after_key.trim_start_matches(|c: char| c.is_whitespace() || ":[".contains(c));
    first_cell.starts_with('{') && text.contains("\"size\"")
}

fn item_places(list: &impl Value) -> Vec<Range<usize>> {
    match list.open() {
        Content::List(items) => items.iter().map(Value::place).collect(),
        Content::Text(_) | Content::Map(_) => Vec::new(),
    }
}
