//! Draws a grid's digits, or a step's candidates, in a frame of box-drawing characters.

use super::frame::Frame;
use super::ink::Ink;
use crate::model::{BLANK, Candidate, Digit, Digits, Grid, Placement};
use crate::puzzle::Puzzle;
use crate::reason::Step;

impl Puzzle {
    /// Draws `grid` with this puzzle's boxes, handing `paint` one piece after another.
    ///
    /// # Panics
    ///
    /// If `grid` is smaller than the puzzle's.
    pub fn draw(&self, grid: &Grid, paint: impl FnMut(&str, Ink)) {
        let width = self.widest_symbol();
        Frame::new(&self.rules.constraints, width).draw(paint, |cell, _, paint| {
            let ink = if self.givens.get(cell) == BLANK { Ink::Solved } else { Ink::Given };
            paint(&format!("{:>width$}", self.symbol(grid.get(cell))), ink);
            width
        });
    }

    /// Draws the candidates as they are before a step of this puzzle's explanation. It draws
    /// nothing for a step that rules nothing out. [`draw_picture`](Self::draw_picture) shows more.
    pub fn draw_step(&self, step: &Step, paint: impl FnMut(&str, Ink)) {
        if step.eliminate.is_empty() {
            return;
        }
        let mut candidates = step.picture.candidates.clone();
        for Placement { cell, digit } in step.picture.placed.placements() {
            candidates[cell].insert(digit);
        }
        let gap = if self.widest_symbol() > 1 { " " } else { "" };
        let text = |digit: Digit| self.symbol(digit) + gap;
        let width_of = |digits: Digits| digits.iter().map(|digit| text(digit).len()).sum();
        let width = candidates.items().iter().copied().map(width_of).max().unwrap_or(0);
        Frame::new(&self.rules.constraints, width).draw(paint, |cell, _, paint| {
            let digits = candidates[cell];
            for digit in digits.iter() {
                let candidate = Candidate::new(self.geometry(), Placement { cell, digit });
                paint(&text(digit), candidate_ink(step, candidate, digits));
            }
            width_of(digits)
        });
    }

    pub(super) fn widest_symbol(&self) -> usize {
        self.symbol(self.geometry().digits().highest()).len()
    }
}

/// The ink for a candidate whose cell has `cell_digits` left.
fn candidate_ink(step: &Step, candidate: Candidate, cell_digits: Digits) -> Ink {
    if step.eliminate.contains(&candidate) {
        Ink::Eliminated
    } else if step.premises.iter().any(|premise| premise.contains(&candidate)) {
        Ink::Pattern
    } else if cell_digits.len() == 1 {
        Ink::Given
    } else {
        Ink::Candidate
    }
}
