//! A filled-in table.

use std::fmt;
use std::sync::Arc;

use super::puzzle::{Category, Puzzle};
use super::quoting::quoted;
use super::symbol::{Placement, Position, Shape};

/// A position for every symbol of a puzzle.
///
/// It prints as a line for each position, with a symbol quoted where the language would need it.
#[derive(Clone, Debug)]
pub struct Solution {
    categories: Arc<[Category]>,
    /// For each position, then each category, the symbol's index in its category. That is below
    /// [`Puzzle::MAX_POSITIONS`], so it fits a byte.
    table: Vec<u8>,
}

/// Solutions of one puzzle are equal if they place its symbols alike.
impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.lines().flatten().eq(other.lines().flatten())
    }
}

impl Eq for Solution {}

impl Solution {
    pub(crate) fn new(puzzle: &Puzzle, placement: &Placement) -> Self {
        let shape = puzzle.shape();
        let mut table = vec![0; shape.symbol_count()];
        for category in shape.categories() {
            for (index, position) in placement.category(shape, category).iter().enumerate() {
                table[position.number() * shape.height + category.number()] = index as u8;
            }
        }
        Self { categories: puzzle.categories.clone(), table }
    }

    pub(crate) fn placement(&self) -> Placement {
        let height = self.categories.len();
        let shape = Shape { height, width: self.table.len() / height };
        let mut placement = Placement::filled(shape, Position::FIRST);
        for (position, line) in shape.positions().zip(self.table.chunks(height)) {
            for (category, &index) in shape.categories().zip(line) {
                placement[shape.symbol(category, index.into())] = position;
            }
        }
        placement
    }

    /// For each position, the symbols there: one of each category.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        let categories = &self.categories[..];
        self.table.chunks(categories.len()).map(move |line| {
            let entries = categories.iter().zip(line);
            entries.map(|(category, &index)| category.words[usize::from(index)].as_str())
        })
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.lines() {
            for (index, word) in line.enumerate() {
                if index > 0 {
                    f.write_str(" ")?;
                }
                f.write_str(&quoted(word))?;
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}
