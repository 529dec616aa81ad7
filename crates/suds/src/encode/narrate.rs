//! Puts the moves of the raw search into words.

use dlx_core::Event;

use super::encoding::{Choice, Constraint};
use crate::{Cover, Puzzle};

/// Words the events of [`dlx_core::Search::observe`] for a [`Cover`].
pub struct Narrator<'p> {
    puzzle: &'p Puzzle,
    /// For each try still standing, whether it was a guess.
    tries: Vec<bool>,
    guesses: usize,
}

impl<'p> Narrator<'p> {
    /// A narrator for one search of `cover`'s matrix.
    pub fn new(cover: &Cover<'p>) -> Self {
        Self { puzzle: cover.puzzle, tries: Vec::new(), guesses: 0 }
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
            Event::DeadEnd { column, .. } => format!("dead end: {}", self.puzzle.say_empty(column)),
            Event::Solution { .. } => "solved".to_owned(),
            _ => return None,
        };
        Some("  ".repeat(depth) + &words)
    }

    fn tried(&self, column: usize, size: usize, row: usize) -> String {
        let (puzzle, rules) = (self.puzzle, &*self.puzzle.rules);
        if size == 1 {
            return puzzle.say_only(column, row);
        }
        let among = match (rules.constraint(column), rules.choice(row)) {
            (Constraint::Cell(_), _) => "digits that fit there".to_owned(),
            (Constraint::House(house, digit), Choice::Place(..)) => {
                format!("places for {} in {house}", puzzle.symbol(digit))
            }
            _ => "ways to go on in its cage".to_owned(),
        };
        format!("guess {}, one of {size} {among}", puzzle.say_row(row, " = "))
    }
}
