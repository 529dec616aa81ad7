//! Lists that are a grid: of cells, or of rows of cells.

use std::ops::Range;

use super::document::Document;
use super::value::{Content, Value};
use crate::read::sheet::symbols::MAX_SIZE_IN_NUMERALS;
use crate::read::sheet::{Sheet, cells, cut};
use crate::text::{Line, ReadError};

/// The names of a cell's digit, where a cell is an object.
const DIGIT_NAMES: [&str; 3] = ["value", "cell", "digit"];
/// The names of the flag that tells a given from a player's entry.
const GIVEN_NAMES: [&str; 3] = ["given", "isGiven", "fixed"];
/// A cell as `numpy` prints it, `-1.000e+00`, is shorter. So are the pencil marks of a 9×9 grid.
const LONGEST_CELL: usize = 10;

/// Each cell as it would be typed, and where it stands.
#[derive(Default)]
struct Cells {
    texts: Vec<String>,
    places: Vec<Range<usize>>,
}

/// The grid, if the items are just the cells or the rows of one. Unless it `is_expected`, they must
/// all be fit to be cells.
pub(super) fn read<V: Value>(
    items: &[V],
    sizes: &[usize],
    is_expected: bool,
    document: &Document,
) -> Option<Result<Sheet, ReadError>> {
    let (size, cells) = as_rows(items, sizes).or_else(|| as_cells(items, sizes))?;
    let line = Line::new(document.line_at(items[0].place().start), &cells.texts.join(","));
    let tokens = cut::delimited(&line, b',');
    if tokens.len() != size * size || !(is_expected || cells::all_fit(&tokens, size)) {
        return None;
    }
    Some(cells::read(&tokens, size).map_err(|error| {
        let before = error.text().get(..error.diagnostic().span().start).unwrap_or_default();
        let place = cells.places[before.matches(',').count()].clone();
        error.moved(|message| document.error(place, message))
    }))
}

fn as_rows<V: Value>(rows: &[V], sizes: &[usize]) -> Option<(usize, Cells)> {
    let size = *sizes.iter().find(|&&size| size == rows.len())?;
    let mut cells = Cells::default();
    for row in rows {
        let Content::List(row) = row.open() else { return None };
        if row.len() != size {
            return None;
        }
        cells.add(&row, size)?;
    }
    Some((size, cells))
}

fn as_cells<V: Value>(items: &[V], sizes: &[usize]) -> Option<(usize, Cells)> {
    let size = *sizes.iter().find(|&size| size * size == items.len())?;
    let mut cells = Cells::default();
    cells.add(items, size)?;
    Some((size, cells))
}

impl Cells {
    /// `None` if one is no cell.
    fn add<V: Value>(&mut self, cells: &[V], size: usize) -> Option<()> {
        for cell in cells {
            self.texts.push(match cell.open() {
                Content::Text(text) if text.len() <= LONGEST_CELL => text.into_owned(),
                Content::Text(_) => return None,
                Content::List(marks) => pencil_marks(&marks, size)?,
                Content::Map(fields) => described(&fields)?,
            });
            self.places.push(cell.place());
        }
        Some(())
    }
}

/// Digits in rising order. A list in any other order is a row, of one of several grids.
fn pencil_marks<V: Value>(marks: &[V], size: usize) -> Option<String> {
    let mut text = String::new();
    for mark in marks {
        text += &mark.text()?;
    }
    let rises = text.bytes().is_sorted_by(|a, b| a < b);
    let are_digits = text.len() == marks.len() && text.bytes().all(|c| matches!(c, b'1'..=b'9'));
    (rises && are_digits && size <= MAX_SIZE_IN_NUMERALS).then_some(text)
}

/// A cell such as `{"value": 5, "given": true}`. With any other field it may not be where it stands,
/// or may have a rule.
fn described<V: Value>(fields: &[(String, V)]) -> Option<String> {
    let mut digit = String::new();
    let mut is_entry = false;
    for (name, value) in fields {
        if DIGIT_NAMES.contains(&name.as_str()) {
            digit = value.text()?.into_owned();
        } else if GIVEN_NAMES.contains(&name.as_str()) {
            is_entry = value.text()? == "false";
        } else if name != "style" {
            return None;
        }
    }
    let is_digit = digit.parse().is_ok_and(|digit: usize| digit > 0);
    Some(if is_entry && is_digit { format!("+{digit}") } else { digit })
}
