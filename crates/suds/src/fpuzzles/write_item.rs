//! Writes one rule as the items of its key.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::items::LONGEST_PILL;
use super::keys::{KEYS, Key, Layout};
use super::values::{Place, names};
use crate::model::{Cell, Geometry, Offset};
use crate::rule::{Rule, word_for};

/// The key and its items. `None` if there is no key, or it would say something else.
pub(super) fn item(rule: Rule<'_>) -> Option<(&'static Key, Vec<Value>)> {
    let name = rule.entry.name();
    let filed_under = match name {
        "pill" => "arrow",
        "v" => "x",
        "dutch-whisper" => "whisper",
        _ => name,
    };
    let key = KEYS.iter().find(|key| key.rule == filed_under)?;
    let places = Place::of_all(rule.cells, rule.geometry);
    let cells = names(&places);
    let mut item = match key.layout {
        Layout::Mark => {
            return Some((key, cells.iter().map(|cell| json!({ "cell": cell })).collect()));
        }
        Layout::Cells => json!({ "cells": cells }),
        Layout::Lines if revisits_cell_of_set(rule) => return None,
        Layout::Lines => json!({ "lines": [cells] }),
        Layout::Letter => json!({ "cells": cells, "value": name.to_uppercase() }),
        Layout::Quadruple => json!({ "cells": cells, "values": rule.arguments.numbers }),
        Layout::Clone => {
            let (first, second) = cells.split_at(cells.len() / 2);
            json!({ "cells": first, "cloneCells": second })
        }
        Layout::Arrow => arrow(&places, if name == "pill" { rule.number() } else { 1 })?,
        Layout::Outside => json!({ "cell": clue_place(rule)?.name() }),
        Layout::Diagonal => {
            let direction = word_for(rule.arguments.direction?);
            json!({ "cell": clue_place(rule)?.name(), "direction": direction, "cells": cells })
        }
    };
    let is_clue = matches!(key.layout, Layout::Outside | Layout::Diagonal);
    let has_own_number = rule.arguments.number.is_some() && key.layout != Layout::Arrow;
    if is_clue || has_own_number || name == "dutch-whisper" {
        item["value"] = rule.number().to_string().into();
    }
    Some((key, vec![item]))
}

/// One step before `first`, for someone who is going `direction`.
pub(super) fn place_before(first: Cell, direction: Offset, geometry: Geometry) -> Place {
    let Place { row, column } = Place::of(first, geometry);
    let row = row.saturating_add_signed(-direction.down);
    Place { row, column: column.saturating_add_signed(-direction.right) }
}

/// `None` if the clue's line starts in the middle of the grid.
fn clue_place(rule: Rule<'_>) -> Option<Place> {
    let place = place_before(*rule.cells.first()?, rule.arguments.direction?, rule.geometry);
    (!place.is_within(rule.size())).then_some(place)
}

/// In f-puzzles a pill is read in reading order, and its line starts inside it.
fn arrow(places: &[Place], pill_length: usize) -> Option<Value> {
    let (pill, summed) = places.split_at_checked(pill_length)?;
    if !pill.is_sorted_by(|a, b| a < b) || pill_length > LONGEST_PILL {
        return None;
    }
    let next = summed.first()?;
    let distance =
        |place: &&Place| place.row.abs_diff(next.row) + place.column.abs_diff(next.column);
    let start = *pill.iter().min_by_key(distance)?;
    Some(json!({ "cells": names(pill), "lines": [names(&[&[start], summed].concat())] }))
}

/// Such a line has no solution here, and would be read back as a loop.
fn revisits_cell_of_set(rule: Rule<'_>) -> bool {
    let is_of_set = matches!(rule.entry.name(), "renban" | "nabner");
    is_of_set && BTreeSet::from_iter(rule.cells).len() < rule.cells.len()
}
