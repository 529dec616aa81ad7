//! Puts the moves of the raw search into words.

use dlx_core::Event;

use crate::Cover;
use crate::cover::Constraint;

/// Words the events of [`dlx_core::Search::observe`] for a [`Cover`].
pub struct Narrator<'c> {
    cover: &'c Cover<'c>,
    /// For each try still standing, whether it was a guess.
    tries: Vec<bool>,
    guesses: usize,
}

impl<'c> Narrator<'c> {
    /// A narrator for one search of `cover`'s matrix.
    pub fn new(cover: &'c Cover<'c>) -> Self {
        Self { cover, tries: Vec::new(), guesses: 0 }
    }

    /// A line about `event`, indented by the guesses that it rests on, if it deserves one.
    pub fn tell(&mut self, event: Event<'_>) -> Option<String> {
        let depth = self.guesses;
        let words = match event {
            Event::Try { column, size, row, forced, .. } => {
                self.tries.push(!forced);
                self.guesses += usize::from(!forced);
                self.tried(column, size, row)
            }
            Event::Undo { .. } => {
                self.guesses -= usize::from(self.tries.pop()?);
                return None;
            }
            Event::DeadEnd { column, .. } => match self.cover.constraint(column) {
                Constraint::Cell(cell) => {
                    format!("dead end: no digit fits {}", self.cover.puzzle.rules.cell_name(cell))
                }
                Constraint::House(house, digit) => {
                    format!("dead end: {house} has no place for {digit}")
                }
            },
            Event::Solution { .. } => "solved".to_owned(),
            _ => return None,
        };
        Some("  ".repeat(depth) + &words)
    }

    fn tried(&self, column: usize, size: usize, row: usize) -> String {
        let (cell, digit) = self.cover.placement(row);
        let cell = self.cover.puzzle.rules.cell_name(cell);
        match (self.cover.constraint(column), size) {
            (Constraint::Cell(_), 1) => format!("{digit} is the only digit that fits {cell}"),
            (Constraint::Cell(_), _) => {
                format!("guess {cell} = {digit}, one of {size} digits that fit there")
            }
            (Constraint::House(house, _), 1) => {
                format!("{cell} is the only place for {digit} in {house}")
            }
            (Constraint::House(house, _), _) => {
                format!("guess {cell} = {digit}, one of {size} places for {digit} in {house}")
            }
        }
    }
}
