//! Draws a grid with box-drawing characters.

use crate::{Grid, Puzzle};

/// What a piece of a drawing shows, so that the caller can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// Lines and space.
    Frame,
    /// A digit that the puzzle gives.
    Given,
    /// A digit that was worked out.
    Solved,
}

impl Puzzle {
    /// Draws `grid` with this puzzle's boxes, handing `paint` one piece after another.
    pub fn draw(&self, grid: &Grid, paint: impl FnMut(&str, Ink)) {
        let width = self.symbol(self.rules.size as u8).len();
        self.frame(1, width, paint, |cell, _, paint| {
            let ink = if self.givens.digits[cell] > 0 { Ink::Given } else { Ink::Solved };
            paint(&format!("{:>width$}", self.symbol(grid.digits[cell])), ink);
        });
    }

    /// Draws walls round the boxes. Each cell is `height` lines of `width` characters, from `fill`.
    fn frame<P: FnMut(&str, Ink)>(
        &self,
        height: usize,
        width: usize,
        mut paint: P,
        mut fill: impl FnMut(usize, usize, &mut P),
    ) {
        let size = self.rules.size;
        // Rows and columns count from 1 here; 0 and `size + 1` are outside the grid.
        let region = |row: usize, column: usize| {
            let inside = (1..=size).contains(&row) && (1..=size).contains(&column);
            inside.then(|| self.rules.boxes[(row - 1) * size + column - 1])
        };
        let wall_right = |row, column| region(row, column) != region(row, column + 1);
        let wall_below = |row, column| region(row, column) != region(row + 1, column);
        let ruled: Vec<bool> =
            (0..=size).map(|column| (1..=size).any(|row| wall_right(row, column))).collect();
        let rule = |wall: bool, length: usize| if wall { "─" } else { " " }.repeat(length);

        for row in 0..=size {
            for line in 0..if row > 0 { height } else { 0 } {
                paint("│", Ink::Frame);
                for (column, &ruled) in ruled.iter().enumerate().skip(1) {
                    paint(" ", Ink::Frame);
                    fill((row - 1) * size + column - 1, line, &mut paint);
                    if ruled {
                        paint(if wall_right(row, column) { " │" } else { "  " }, Ink::Frame);
                    }
                }
                paint("\n", Ink::Frame);
            }
            if height == 1 && !(1..=size).any(|column| wall_below(row, column)) {
                continue;
            }
            let mut line = String::new();
            for (column, &ruled) in ruled.iter().enumerate() {
                if column > 0 {
                    line += &rule(wall_below(row, column), 1 + width + usize::from(ruled));
                }
                let arms = [
                    wall_right(row, column),
                    wall_right(row + 1, column),
                    wall_below(row, column),
                    wall_below(row, column + 1),
                ];
                line.extend(ruled.then(|| junction(arms)));
            }
            paint(&(line + "\n"), Ink::Frame);
        }
    }
}

/// The character with these arms: up, down, left, right.
fn junction(arms: [bool; 4]) -> char {
    const JUNCTIONS: [char; 16] =
        [' ', '╶', '╴', '─', '╷', '┌', '┐', '┬', '╵', '└', '┘', '┴', '│', '├', '┤', '┼'];
    JUNCTIONS[arms.iter().fold(0, |index, &arm| 2 * index + usize::from(arm))]
}
