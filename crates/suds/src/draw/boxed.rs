//! Draws a grid with box-drawing characters.

use crate::rules::digits_of;
use crate::{Candidate, Grid, Puzzle, Step};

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
    /// A candidate that a step does not touch.
    Candidate,
    /// A candidate that a step argues from.
    Pattern,
    /// A candidate that a step rules out.
    Eliminated,
}

impl Puzzle {
    /// Draws `grid` with this puzzle's boxes, handing `paint` one piece after another.
    pub fn draw(&self, grid: &Grid, paint: impl FnMut(&str, Ink)) {
        let width = self.symbol(self.rules.size as u8).len();
        self.frame(width, paint, |cell, paint| {
            let ink = if self.givens.digits[cell] > 0 { Ink::Given } else { Ink::Solved };
            paint(&format!("{:>width$}", self.symbol(grid.digits[cell])), ink);
        });
    }

    /// Draws the candidates as they are before a step of this puzzle's explanation. It draws nothing
    /// for a step that only places a digit.
    pub fn draw_step(&self, step: &Step, paint: impl FnMut(&str, Ink)) {
        let gap = if self.symbol(self.rules.size as u8).len() > 1 { " " } else { "" };
        let width_of = |&digits: &u32| {
            digits_of(digits).map(|digit| self.symbol(digit).len() + gap.len()).sum::<usize>()
        };
        let Some(width) = step.candidates.iter().map(width_of).max() else { return };
        self.frame(width, paint, |cell, paint| {
            for digit in digits_of(step.candidates[cell]) {
                let candidate = Candidate::new(self.rules.size, cell, digit);
                let ink = match () {
                    () if step.eliminate.contains(&candidate) => Ink::Eliminated,
                    () if step.premises.iter().any(|premise| premise.contains(&candidate)) => {
                        Ink::Pattern
                    }
                    () if step.candidates[cell].is_power_of_two() => Ink::Given,
                    () => Ink::Candidate,
                };
                paint(&(self.symbol(digit) + gap), ink);
            }
            paint(&" ".repeat(width - width_of(&step.candidates[cell])), Ink::Frame);
        });
    }

    /// Draws walls round the boxes. Each cell is `width` characters, from `fill`.
    fn frame<P: FnMut(&str, Ink)>(
        &self,
        width: usize,
        mut paint: P,
        mut fill: impl FnMut(usize, &mut P),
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
            if row > 0 {
                paint("│", Ink::Frame);
                for (column, &ruled) in ruled.iter().enumerate().skip(1) {
                    paint(" ", Ink::Frame);
                    fill((row - 1) * size + column - 1, &mut paint);
                    if ruled {
                        paint(if wall_right(row, column) { " │" } else { "  " }, Ink::Frame);
                    }
                }
                paint("\n", Ink::Frame);
            }
            if !(1..=size).any(|column| wall_below(row, column)) {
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
