//! What an ipuz file says of a puzzle's rules, in ways of its own.

use super::document::Document;
use super::value::{Content, Value};
use crate::model::Shape;
use crate::text::ReadError;

/// Refuses an object that is a puzzle of another kind, or whose rules are not read.
pub(super) fn check<V: Value>(
    fields: &[(String, V)],
    document: &Document,
) -> Result<(), ReadError> {
    let field =
        |wanted: &str| fields.iter().find(|(name, _)| name == wanted).map(|(_, value)| value);
    let written = |value: &V| &document.text[value.place()];
    if let Some(kind) = field("kind").filter(|&kind| written(kind).contains("ipuz.org")) {
        if !written(kind).contains("sudoku") {
            return Err(document.error(kind.place(), "this ipuz file is not of a sudoku"));
        }
        if let Some(boxes) = field("boxes").filter(|&boxes| written(boxes) == "false") {
            let help = "for a jigsaw, write a `regions:` line above the grid";
            let message = "this ipuz puzzle has no boxes, and its zones are not read";
            return Err(document.error(boxes.place(), message).with_help(help));
        }
    }
    Ok(())
}

/// Whether the zones of an ipuz puzzle are its two diagonals, and no more.
pub(super) fn are_diagonals(zones: &impl Value) -> bool {
    let Content::List(zones) = zones.open() else { return false };
    let Some(mut zones) = zones.iter().map(cells).collect::<Option<Vec<_>>>() else { return false };
    zones.sort();
    let size = zones.first().map_or(0, Vec::len);
    let falling: Vec<_> = (1..=size).map(|at| [at, at]).collect();
    let rising: Vec<_> = (1..=size).map(|at| [at, size + 1 - at]).collect();
    size >= Shape::MIN_SIZE && zones == [falling, rising]
}

/// The cells of a zone, in order, if it has no rule of its own.
fn cells<V: Value>(zone: &V) -> Option<Vec<[usize; 2]>> {
    let Content::Map(mut fields) = zone.open() else { return None };
    fields.retain(|(name, _)| name != "style");
    let [(name, cells)] = &fields[..] else { return None };
    let Content::List(cells) = cells.open() else { return None };
    let pair = |cell: &V| {
        let Content::List(numbers) = cell.open() else { return None };
        let [column, row] = &numbers[..] else { return None };
        Some([column.text()?.parse().ok()?, row.text()?.parse().ok()?])
    };
    let mut cells: Vec<_> = cells.iter().map(pair).collect::<Option<_>>()?;
    cells.sort_unstable();
    (name == "cells").then_some(cells)
}
