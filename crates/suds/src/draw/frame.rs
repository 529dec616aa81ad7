//! The walls round boxes or regions, in box-drawing characters.
//!
//! Rows and columns count from 1 here; 0 and `size + 1` are outside the grid.

use super::ink::Ink;
use crate::constraint::Constraints;
use crate::model::Cell;

pub(super) struct Frame<'c> {
    constraints: &'c Constraints,
    size: usize,
    /// The characters in a cell of each column, from the first.
    widths: Vec<usize>,
    /// The lines in a cell of each row, from the first.
    heights: Vec<usize>,
    /// The characters before the left wall. They hold the rows' labels, if there are labels.
    margin: usize,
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
    /// Cells of one line, and no labels.
    pub fn new(constraints: &'c Constraints, cell_width: usize) -> Self {
        let size = constraints.geometry.size;
        let mut frame = Self {
            constraints,
            size,
            widths: vec![cell_width; size],
            heights: vec![1; size],
            margin: 0,
            has_gutter: Vec::new(),
        };
        let has_gutter = |column| (1..=size).any(|row| frame.has_wall_right(row, column));
        frame.has_gutter = (0..=size).map(has_gutter).collect();
        frame
    }

    /// With `r1` before the first row, `c1` above the first column, and so on.
    pub fn labelled(mut self) -> Self {
        self.margin = format!("r{} ", self.size).len();
        for (width, column) in self.widths.iter_mut().zip(1..) {
            *width = format!("c{column}").len().max(*width);
        }
        self
    }

    /// Widens the column and heightens the row of a cell, if it needs that.
    pub fn make_room(&mut self, cell: Cell, width: usize, height: usize) {
        let geometry = self.constraints.geometry;
        let column_width = &mut self.widths[geometry.column_of(cell)];
        *column_width = width.max(*column_width);
        let row_height = &mut self.heights[geometry.row_of(cell)];
        *row_height = height.max(*row_height);
    }

    /// The characters in each line of the drawing.
    pub fn width(&self) -> usize {
        self.line_below(0).trim_end().chars().count()
    }

    pub fn widest_cell(&self) -> usize {
        self.widths.iter().copied().max().unwrap_or(0)
    }

    /// Hands `paint` the frame, and has `fill` paint each line of each cell in its turn. Those
    /// lines count from 0, and `fill` returns how many characters it painted.
    pub fn draw<P: FnMut(&str, Ink)>(
        &self,
        mut paint: P,
        mut fill: impl FnMut(Cell, usize, &mut P) -> usize,
    ) {
        if self.margin > 0 {
            paint(&self.column_labels(), Ink::Frame);
        }
        paint(&self.line_below(0), Ink::Frame);
        for row in 1..=self.size {
            for line in 0..self.heights[row - 1] {
                paint(&self.line_start(row, line), Ink::Frame);
                for column in 1..=self.size {
                    paint(" ", Ink::Frame);
                    let filled = fill(self.cell(row, column), line, &mut paint);
                    paint(&" ".repeat(self.widths[column - 1] - filled), Ink::Frame);
                    if self.has_gutter[column] {
                        let gutter = if self.has_wall_right(row, column) { " │" } else { "  " };
                        paint(gutter, Ink::Frame);
                    }
                }
                paint("\n", Ink::Frame);
            }
            if (1..=self.size).any(|column| self.has_wall_below(row, column)) {
                paint(&self.line_below(row), Ink::Frame);
            }
        }
    }

    /// The line above the frame, with its line end.
    fn column_labels(&self) -> String {
        let mut line = " ".repeat(self.margin + 1);
        for (column, width) in (1..).zip(&self.widths) {
            line += &format!(" {:width$}", format!("c{column}"));
            if self.has_gutter[column] {
                line += "  ";
            }
        }
        format!("{}\n", line.trim_end())
    }

    /// The margin and the left wall. Only the first line of a row has its label.
    fn line_start(&self, row: usize, line: usize) -> String {
        let margin = self.margin;
        let label = if margin > 0 && line == 0 { format!("r{row}") } else { String::new() };
        format!("{label:margin$}│")
    }

    /// The line of walls under a row, with its line end.
    fn line_below(&self, row: usize) -> String {
        let mut line = " ".repeat(self.margin);
        line.push(self.junction(row, 0).character());
        for column in 1..=self.size {
            let stroke = if self.has_wall_below(row, column) { "─" } else { " " };
            // There is a space before each cell, and another before a gutter.
            line += &stroke.repeat(1 + self.widths[column - 1]);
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
