//! Writes a puzzle's cells on one line, in a form that the reader takes for the same cells.

use crate::model::{BLANK, CLASSIC_SIZE, Cell, Shape, Symbols};
use crate::puzzle::Puzzle;

impl Puzzle {
    /// The givens on one line, or every cell's candidates if it has pencil marks. With the
    /// [`rule_lines`](Self::rule_lines), this is all that decides its solutions.
    pub fn to_line(&self) -> String {
        let geometry = self.geometry();
        let is_marked =
            |cell| self.givens.get(cell) == BLANK && self.allowed(cell) != geometry.digits();
        if self.marks().is_empty() || !geometry.cells().any(is_marked) {
            return self.givens.to_line();
        }
        // In a list, a cell with no candidate would pass for a blank.
        let has_empty_cell = geometry.cells().any(|cell| self.allowed(cell).is_empty());
        let can_be_sukaku = (Shape::MIN_SIZE + 1..=CLASSIC_SIZE).contains(&geometry.size);
        if geometry.size == CLASSIC_SIZE || (has_empty_cell && can_be_sukaku) {
            self.to_sukaku()
        } else {
            self.to_nested_lists()
        }
    }

    /// A character for each digit of each cell, such as `1.3....8.`.
    fn to_sukaku(&self) -> String {
        let mut line = String::new();
        for cell in self.geometry().cells() {
            for digit in self.geometry().digits().iter() {
                let shown = if self.allowed(cell).contains(digit) { digit } else { BLANK };
                line += &Symbols::USUAL.name(shown);
            }
        }
        line
    }

    /// A list of rows, such as `[[1,23,234,4],…]`.
    fn to_nested_lists(&self) -> String {
        let candidates = |cell: Cell| -> String {
            self.allowed(cell).iter().map(|digit| Symbols::USUAL.name(digit)).collect()
        };
        let cells: Vec<String> = self.geometry().cells().map(candidates).collect();
        let rows: Vec<String> =
            cells.chunks(self.geometry().size).map(|row| row.join(",")).collect();
        format!("[[{}]]", rows.join("],["))
    }
}
