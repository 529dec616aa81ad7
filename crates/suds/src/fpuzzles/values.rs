//! Numbers, cells and lists, as f-puzzles and the programs round it write them.

use std::fmt;

use serde_json::Value;

use crate::model::{Cell, Geometry, Offset};
use crate::rule::DIAGONALS;
use crate::text::excerpt;

/// A cell, counted from 1. An outside clue stands in row or column 0, or one past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub row: usize,
    pub column: usize,
}

/// As a rule line has it.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

impl Place {
    pub fn of(cell: Cell, geometry: Geometry) -> Self {
        Self { row: geometry.row_of(cell) + 1, column: geometry.column_of(cell) + 1 }
    }

    pub fn of_all(cells: &[Cell], geometry: Geometry) -> Vec<Self> {
        cells.iter().map(|&cell| Self::of(cell, geometry)).collect()
    }

    /// As f-puzzles has it.
    pub fn name(&self) -> String {
        format!("R{}C{}", self.row, self.column)
    }

    /// Reads `R1C2`, in either case.
    pub fn parse(name: &str) -> Option<Self> {
        let (row, column) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let coordinate = |text: &str| text.parse::<u8>().ok().map(usize::from);
        Some(Self { row: coordinate(row)?, column: coordinate(column)? })
    }

    pub fn is_within(self, size: usize) -> bool {
        (1..=size).contains(&self.row) && (1..=size).contains(&self.column)
    }

    /// The next place toward `UL`, `UR`, `DL` or `DR`.
    pub fn step(self, direction: &str) -> Option<Self> {
        let &(_, Offset { down, right }) = DIAGONALS.iter().find(|(name, _)| *name == direction)?;
        let row = self.row.checked_add_signed(down)?;
        Some(Self { row, column: self.column.checked_add_signed(right)? })
    }
}

pub(super) fn names(places: &[Place]) -> Vec<String> {
    places.iter().map(Place::name).collect()
}

/// Whether a value is missing, false, or has nothing in it.
pub(super) fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

/// A whole number, which may be in a string. An empty value has none.
pub(super) fn number(value: &Value) -> Result<Option<usize>, String> {
    if is_empty(value) {
        return Ok(None);
    }
    let float = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let whole = float.filter(|&float| f64::from(float as u32) == float);
    whole.map(|whole| Some(whole as usize)).ok_or_else(|| is_not(value, "a whole number"))
}

pub(super) fn switch(value: &Value) -> Result<bool, String> {
    match value {
        Value::Bool(true) => Ok(true),
        _ if is_empty(value) => Ok(false),
        _ => Err(is_not(value, "true or false")),
    }
}

pub(super) fn list(value: &Value) -> Result<&[Value], String> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_empty(value) => Ok(&[]),
        _ => Err(is_not(value, "a list")),
    }
}

/// A field that an item must have, though it may be empty.
pub(super) fn field<'v>(item: &'v Value, name: &str) -> Result<&'v Value, String> {
    item.get(name).ok_or_else(|| format!("{} has no `{name}`", shown(item)))
}

pub(super) fn place(value: &Value) -> Result<Place, String> {
    value.as_str().and_then(Place::parse).ok_or_else(|| is_not(value, "a cell"))
}

pub(super) fn places(value: &Value) -> Result<Vec<Place>, String> {
    list(value)?.iter().map(place).collect()
}

pub(super) fn is_not(value: &Value, what: &str) -> String {
    format!("{} is not {what}", shown(value))
}

/// The start of a value in backticks, safe to print.
pub(super) fn shown(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    format!("`{}`", excerpt(&text))
}
