//! Translates one item of a key, such as one cage or one branching thermometer, to rule lines.

use std::collections::BTreeSet;

use serde_json::Value;

use super::keys::{Key, Layout};
use super::values::{Place, field, is_empty, is_not, list, number, place, places};

/// A longer pill would be a number that no arrow adds up to. Each of its lines repeats its cells,
/// so this also bounds what an item may grow to.
pub(super) const LONGEST_PILL: usize = 9;

/// The item's rule lines, which are none if it is empty.
pub(super) fn lines(key: &Key, item: &Value, size: usize) -> Result<Vec<String>, String> {
    if is_empty(item) {
        return Ok(Vec::new());
    }
    let line = match key.layout {
        Layout::Lines => return along_lines(key.rule, item),
        Layout::Arrow => return arrows(item),
        Layout::Cells => on_cells(key.rule, item)?,
        Layout::Mark => Some(rule_line(key.rule, &[], &[place(field(item, "cell")?)?])),
        Layout::Outside => outside(key.rule, item, size)?,
        Layout::Diagonal => diagonal(key.rule, item, size)?,
        Layout::Letter => letter(item)?,
        Layout::Quadruple => quadruple(item)?,
        Layout::Clone => clone(item)?,
    };
    Ok(Vec::from_iter(line))
}

/// Whether a cage only carries a setting of SudokuPad.
pub(super) fn is_setting(cage: &Value) -> bool {
    let text = cage["value"].as_str().unwrap_or_default().trim().to_ascii_lowercase();
    text == "fow" || text == "foglight" || text.starts_with("msgcorrect:")
}

/// Whether an arrow has a line that starts outside its circle, or has no line at all.
pub(super) fn is_odd_arrow(item: &Value) -> bool {
    let (Ok(circle), Ok(lines)) = (list(&item["cells"]), list(&item["lines"])) else {
        return false;
    };
    let starts_outside = |line: &Value| line.get(0).is_some_and(|start| !circle.contains(start));
    let has_line = lines.iter().any(|line| line.get(1).is_some());
    !circle.is_empty() && (!has_line || lines.iter().any(starts_outside))
}

pub(super) fn rule_line(rule: &str, numbers: &[usize], cells: &[Place]) -> String {
    let numbers = numbers.iter().map(usize::to_string);
    let words: Vec<String> = numbers.chain(cells.iter().map(Place::to_string)).collect();
    format!("{rule}: {}", words.join(" "))
}

pub(super) fn without_repeats(mut cells: Vec<Place>) -> Vec<Place> {
    let mut seen = BTreeSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

fn on_cells(rule: &str, item: &Value) -> Result<Option<String>, String> {
    let is_cage = rule == "cage";
    if is_cage && is_setting(item) {
        return Ok(None);
    }
    let cells = places(field(item, "cells")?)?;
    let value = number(&item["value"])?.filter(|&sum| !(is_cage && sum == 0));
    Ok((!cells.is_empty()).then(|| rule_line(rule, value.as_slice(), &cells)))
}

fn along_lines(rule: &str, item: &Value) -> Result<Vec<String>, String> {
    let value = number(&item["value"])?;
    let mut lines = Vec::new();
    for line in list(field(item, "lines")?)? {
        let mut cells = places(line)?;
        // These are about a set of cells, and a line goes back over some to draw a loop or a branch.
        if matches!(rule, "renban" | "nabner") {
            cells = without_repeats(cells);
        }
        // A click that was not dragged leaves a line of one cell, which is not drawn.
        if cells.len() > 1 {
            lines.push(rule_line(rule, value.as_slice(), &cells));
        }
    }
    Ok(lines)
}

fn arrows(item: &Value) -> Result<Vec<String>, String> {
    let circle = places(field(item, "cells")?)?;
    let mut lines = Vec::new();
    for line in list(field(item, "lines")?)? {
        let line = places(line)?;
        let Some(summed) = line.get(1..).filter(|summed| !summed.is_empty()) else { continue };
        let cells = [&circle, summed].concat();
        lines.push(match circle.len() {
            1 => rule_line("arrow", &[], &cells),
            length @ 2..=LONGEST_PILL => rule_line("pill", &[length], &cells),
            length => return Err(format!("an arrow cannot start from {length} cells")),
        });
    }
    Ok(lines)
}

fn outside(rule: &str, item: &Value, size: usize) -> Result<Option<String>, String> {
    let cell = field(item, "cell")?;
    let Some(clue) = number(&item["value"])? else { return Ok(None) };
    let Place { row, column } = place(cell)?;
    let is_inside = |line: usize| (1..=size).contains(&line);
    let (side, line) = match (row, column) {
        (0, _) if is_inside(column) => ("top", column),
        (_, 0) if is_inside(row) => ("left", row),
        _ if row == size + 1 && is_inside(column) => ("bottom", column),
        _ if column == size + 1 && is_inside(row) => ("right", row),
        _ => return Err(is_not(cell, "just outside a row or a column")),
    };
    Ok(Some(format!("{rule}: {clue} {side} {line}")))
}

fn diagonal(rule: &str, item: &Value, size: usize) -> Result<Option<String>, String> {
    let cell = field(item, "cell")?;
    let Some(clue) = number(&item["value"])? else { return Ok(None) };
    let start = place(cell)?;
    if start.is_within(size) {
        return Err(is_not(cell, "outside the grid"));
    }
    let written = field(item, "direction")?;
    let direction = written.as_str().unwrap_or_default().to_ascii_uppercase();
    match start.step(&direction).filter(|first| first.is_within(size)) {
        Some(first) => Ok(Some(format!("{rule}: {clue} {first} {direction}"))),
        None => Err(is_not(written, &format!("a direction from {start} into the grid"))),
    }
}

fn letter(item: &Value) -> Result<Option<String>, String> {
    let cells = places(field(item, "cells")?)?;
    let value = &item["value"];
    match value.as_str().map(str::trim) {
        _ if is_empty(value) => Ok(None),
        Some("X" | "x") => Ok(Some(rule_line("x", &[], &cells))),
        Some("V" | "v") => Ok(Some(rule_line("v", &[], &cells))),
        _ => Err(is_not(value, "`X` or `V`")),
    }
}

fn quadruple(item: &Value) -> Result<Option<String>, String> {
    let cells = places(field(item, "cells")?)?;
    let mut digits = Vec::new();
    for value in list(&item["values"])? {
        digits.extend(number(value)?);
    }
    Ok((!digits.is_empty()).then(|| rule_line("quad", &digits, &cells)))
}

fn clone(item: &Value) -> Result<Option<String>, String> {
    let cells = places(field(item, "cells")?)?;
    let twins = places(field(item, "cloneCells")?)?;
    if cells.len() != twins.len() {
        return Err(format!("it has {} `cells`, but {} `cloneCells`", cells.len(), twins.len()));
    }
    Ok((!cells.is_empty()).then(|| rule_line("clone", &[], &[cells, twins].concat())))
}
