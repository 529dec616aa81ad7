//! Reads what is written in the cells: `grid` and `solution`.

use serde_json::Value;

use super::values::{is_empty, is_not, list, number, switch};
use crate::model::{BLANK, Cell, Digit, Digits, Geometry, Grid, Notes, PerCell, Symbols};

pub(super) struct Cells {
    geometry: Geometry,
    pub givens: Grid,
    pub notes: Notes,
    pub region_of: PerCell<Option<usize>>,
}

impl Cells {
    pub fn read(grid: &Value, geometry: Geometry) -> Result<Self, String> {
        let size = geometry.size;
        let mut cells = Self {
            geometry,
            givens: Grid::blank(size, Symbols::USUAL),
            notes: Notes::default(),
            region_of: geometry.cells().map(|cell| Some(geometry.box_of(cell))).collect(),
        };
        let rows = list(grid)?;
        if rows.len() != size {
            return Err(format!("it has {} rows, but the size is {size}", rows.len()));
        }
        for (row, items) in rows.iter().enumerate() {
            let items = list(items)?;
            if items.len() != size {
                return Err(format!(
                    "row {} has {} cells, but the size is {size}",
                    row + 1,
                    items.len()
                ));
            }
            for (column, item) in items.iter().enumerate() {
                let cell = geometry.cell(row, column);
                cells
                    .add(cell, item)
                    .map_err(|fault| format!("in {}, {fault}", geometry.cell_name(cell)))?;
            }
        }
        Ok(cells)
    }

    fn add(&mut self, cell: Cell, item: &Value) -> Result<(), String> {
        if !item.is_object() && !item.is_null() {
            return Err(is_not(item, "an object"));
        }
        let value = digit(&item["value"], self.geometry)?;
        if switch(&item["given"])? {
            // A 0 that is given is a digit of some other set, and no blank.
            if value == BLANK && !is_empty(&item["value"]) {
                return Err(not_digit(&item["value"], self.geometry));
            }
            self.givens.set(cell, value);
        } else if value != BLANK {
            self.notes.entries.resize(self.geometry.cell_count(), BLANK);
            self.notes.entries[cell.index()] = value;
        }
        let mut marks = Digits::NONE;
        for mark in list(&item["givenPencilMarks"])? {
            match digit(mark, self.geometry)? {
                BLANK => return Err(is_not(mark, "a pencil mark")),
                digit => marks.insert(digit),
            }
        }
        if !marks.is_empty() {
            self.notes.marks.resize(self.geometry.cell_count(), self.geometry.digits());
            self.notes.marks[cell.index()] = marks;
        }
        if let Some(region) = item.get("region") {
            self.region_of[cell] = number(region)?;
        }
        Ok(())
    }
}

/// A list of digits, a list of rows, or a string. `None` if it has only blanks.
pub(super) fn solution(value: &Value, geometry: Geometry) -> Result<Option<Grid>, String> {
    let items: Vec<Value> = match value {
        Value::String(text) => text.trim().chars().map(|c| c.to_string().into()).collect(),
        _ => {
            let in_row =
                |item: &Value| item.as_array().cloned().unwrap_or_else(|| vec![item.clone()]);
            list(value)?.iter().flat_map(in_row).collect()
        }
    };
    if items.is_empty() {
        return Ok(None);
    }
    if items.len() != geometry.cell_count() {
        return Err(format!(
            "it has {} cells, but the grid has {}",
            items.len(),
            geometry.cell_count()
        ));
    }
    let mut grid = Grid::blank(geometry.size, Symbols::USUAL);
    for (cell, item) in geometry.cells().zip(&items) {
        if !matches!(item.as_str(), Some("." | "?")) {
            grid.set(cell, digit(item, geometry)?);
        }
    }
    Ok((grid.filled() > 0).then_some(grid))
}

/// A 0, or an empty value, is a blank.
fn digit(value: &Value, geometry: Geometry) -> Result<Digit, String> {
    match number(value) {
        Ok(None) => Ok(BLANK),
        Ok(Some(digit)) if digit <= geometry.size => Ok(digit as Digit),
        _ => Err(not_digit(value, geometry)),
    }
}

fn not_digit(value: &Value, geometry: Geometry) -> String {
    is_not(value, &format!("a digit from 1 to {}", geometry.size))
}
