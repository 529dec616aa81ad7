//! The words of a rule's line, and the ways to read them that rules share.

use crate::model::{Cell, Geometry};
use crate::text::{ReadError, Token};

pub(crate) struct Arguments<'l> {
    /// The word before the colon. An error about the line as a whole points here.
    pub key: Token<'l>,
    /// The words after the colon.
    pub words: &'l [Token<'l>],
    pub geometry: Geometry,
}

/// A cell's name as it is written: from 1, and perhaps outside the grid.
pub(crate) struct Coordinates {
    row: usize,
    column: usize,
}

impl Arguments<'_> {
    /// Reads a word such as `r1c2`. `help` shows how the rule is written.
    pub fn cell(&self, word: Token<'_>, help: &str) -> Result<Cell, ReadError> {
        let Some(Coordinates { row, column }) = cell_coordinates(word) else {
            return Err(word.error(format!("`{}` is not a cell", word.written())).with_help(help));
        };
        let size = self.geometry.size;
        let inside = 1..=size;
        if !inside.contains(&row) || !inside.contains(&column) {
            return Err(word.error(format!("{} is outside the {size}×{size} grid", word.written())));
        }
        Ok(self.geometry.cell(row - 1, column - 1))
    }
}

/// The row and column in a word such as `r1c2` or `R1C2`.
pub(crate) fn cell_coordinates(word: Token<'_>) -> Option<Coordinates> {
    if !word.text.first()?.eq_ignore_ascii_case(&b'r') {
        return None;
    }
    let letter_c = word.text.iter().position(|letter| letter.eq_ignore_ascii_case(&b'c'))?;
    let row = word.part(1..letter_c).number()?;
    let column = word.part(letter_c + 1..word.text.len()).number()?;
    Some(Coordinates { row, column })
}

/// `r1c1 r1c2`.
pub(super) fn write_cells(geometry: Geometry, cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(|&cell| geometry.cell_name(cell)).collect();
    names.join(" ")
}
