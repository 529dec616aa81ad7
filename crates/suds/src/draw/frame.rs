//! The walls round boxes or regions, in box-drawing characters.
//!
//! Rows and columns count from 1 here; 0 and `size + 1` are outside the grid.

use super::ink::Ink;
use crate::constraint::Constraints;
use crate::model::Cell;

pub(super) struct Frame<'c> {
    constraints: &'c Constraints,
    size: usize,
    /// The characters in each cell.
    cell_width: usize,
    /// For each column from 0, whether any row has a wall to its right. Only those get room for
    /// one.
    has_gutter: Vec<bool>,
}

/// The walls that meet at a corner.
struct Junction {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
}

impl<'c> Frame<'c> {
    pub fn new(constraints: &'c Constraints, cell_width: usize) -> Self {
        let size = constraints.geometry.size;
        let mut frame = Self { constraints, size, cell_width, has_gutter: Vec::new() };
        let has_gutter = |column| (1..=size).any(|row| frame.has_wall_right(row, column));
        frame.has_gutter = (0..=size).map(has_gutter).collect();
        frame
    }

    /// Hands `paint` the frame, and has `fill` paint each cell in its turn.
    pub fn draw<P: FnMut(&str, Ink)>(&self, mut paint: P, mut fill: impl FnMut(Cell, &mut P)) {
        paint(&self.line_below(0), Ink::Frame);
        for row in 1..=self.size {
            paint("│", Ink::Frame);
            for column in 1..=self.size {
                paint(" ", Ink::Frame);
                fill(self.cell(row, column), &mut paint);
                if self.has_gutter[column] {
                    let gutter = if self.has_wall_right(row, column) { " │" } else { "  " };
                    paint(gutter, Ink::Frame);
                }
            }
            paint("\n", Ink::Frame);
            if (1..=self.size).any(|column| self.has_wall_below(row, column)) {
                paint(&self.line_below(row), Ink::Frame);
            }
        }
    }

    /// The line of walls under a row, with its line end.
    fn line_below(&self, row: usize) -> String {
        let mut line = String::from(self.junction(row, 0).character());
        for column in 1..=self.size {
            let stroke = if self.has_wall_below(row, column) { "─" } else { " " };
            // There is a space before each cell, and another before a gutter.
            line += &stroke.repeat(1 + self.cell_width);
            if self.has_gutter[column] {
                line += stroke;
                line.push(self.junction(row, column).character());
            }
        }
        line + "\n"
    }

    /// At the bottom right corner of a cell.
    fn junction(&self, row: usize, column: usize) -> Junction {
        Junction {
            up: self.has_wall_right(row, column),
            down: self.has_wall_right(row + 1, column),
            left: self.has_wall_below(row, column),
            right: self.has_wall_below(row, column + 1),
        }
    }

    fn has_wall_right(&self, row: usize, column: usize) -> bool {
        self.box_at(row, column) != self.box_at(row, column + 1)
    }

    fn has_wall_below(&self, row: usize, column: usize) -> bool {
        self.box_at(row, column) != self.box_at(row + 1, column)
    }

    /// `None` outside the grid.
    fn box_at(&self, row: usize, column: usize) -> Option<usize> {
        let lines = 1..=self.size;
        let is_inside = lines.contains(&row) && lines.contains(&column);
        is_inside.then(|| self.constraints.boxes[self.cell(row, column)])
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        self.constraints.geometry.cell(row - 1, column - 1)
    }
}

impl Junction {
    fn character(&self) -> char {
        let [neither, right, left, both] = match (self.up, self.down) {
            (false, false) => [' ', '╶', '╴', '─'],
            (false, true) => ['╷', '┌', '┐', '┬'],
            (true, false) => ['╵', '└', '┘', '┴'],
            (true, true) => ['│', '├', '┤', '┼'],
        };
        match (self.left, self.right) {
            (false, false) => neither,
            (false, true) => right,
            (true, false) => left,
            (true, true) => both,
        }
    }
}
