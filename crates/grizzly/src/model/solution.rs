//! A filled-in table.

use std::fmt;
use std::sync::Arc;

use super::puzzle::{Category, Puzzle};
use super::quoting::quoted;

/// A position for every symbol of a puzzle.
///
/// It prints as a line for each position, with a symbol quoted where the language would need it.
#[derive(Clone, Debug)]
pub struct Solution {
    categories: Arc<[Category]>,
    /// For each position, then each category, the symbol's index in its category.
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
    /// From the position of each symbol.
    pub(crate) fn new(puzzle: &Puzzle, positions: &[usize]) -> Self {
        let mut table = vec![0; positions.len()];
        for (category, positions) in positions.chunks(puzzle.positions()).enumerate() {
            for (index, position) in positions.iter().enumerate() {
                table[position * puzzle.categories.len() + category] = index as u8;
            }
        }
        Self { categories: puzzle.categories.clone(), table }
    }

    /// The position of each symbol.
    pub(crate) fn positions(&self) -> Vec<usize> {
        let (height, mut positions) = (self.categories.len(), vec![0; self.table.len()]);
        for (at, &index) in self.table.iter().enumerate() {
            positions[at % height * (self.table.len() / height) + usize::from(index)] = at / height;
        }
        positions
    }

    /// For each position, the symbols there: one of each category.
    pub fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = &str>> {
        let categories = &self.categories[..];
        self.table.chunks(categories.len()).map(move |line| {
            line.iter()
                .zip(categories)
                .map(|(&index, category)| &category.words[usize::from(index)][..])
        })
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.lines() {
            for (index, word) in line.enumerate() {
                f.write_str(if index > 0 { " " } else { "" })?;
                f.write_str(&quoted(word))?;
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}
