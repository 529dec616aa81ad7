//! The words of the rows, to tell whether some text speaks of them.

use foldhash::{HashMap, HashSet};

use super::field::Field;
use super::prose::{key_words, words};
use crate::model::Puzzle;

#[derive(Default)]
pub(super) struct Vocabulary {
    /// The first row that has each word, from 0.
    rows: HashMap<String, usize>,
    row_count: usize,
}

impl Vocabulary {
    /// The words of the names of some rows, in place of their symbols.
    pub fn of_labels<'l>(labels: impl Iterator<Item = &'l str>) -> Self {
        Self { rows: labels.flat_map(key_words).map(|word| (word, 0)).collect(), row_count: 1 }
    }

    pub fn add_row(&mut self, symbols: &[Field<'_>]) {
        for word in symbols.iter().flat_map(|symbol| key_words(&symbol.word)) {
            self.rows.entry(word).or_insert(self.row_count);
        }
        self.row_count += 1;
    }

    /// The rows that `text` has a word of.
    pub fn rows_in(&self, text: &str) -> HashSet<usize> {
        key_words(text).filter_map(|word| self.rows.get(&word).copied()).collect()
    }

    /// How many of the words of `text` are in a row.
    pub fn mentions(&self, text: &str) -> usize {
        key_words(text).filter(|word| self.rows.contains_key(word)).count()
    }
}

/// Whole symbols, which show more surely than their words that a text speaks of them.
pub(super) struct Names {
    /// The words of each, with its row.
    rows: HashMap<Vec<String>, usize>,
    width: usize,
}

impl Names {
    /// A longer symbol is seldom written out.
    const MOST_WORDS: usize = 4;

    /// A story has small words and numbers of its own, and so those are left out.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut rows = HashMap::default();
        for (row, category) in puzzle.categories.iter().enumerate() {
            for symbol in &category.words {
                if key_words(symbol).any(|word| word.contains(char::is_alphabetic)) {
                    rows.entry(words(symbol).collect()).or_insert(row);
                }
            }
        }
        Self { rows, width: puzzle.positions() }
    }

    /// Whether `text` has symbols of two rows, besides any rows that it lists in full.
    pub fn are_linked_in(&self, text: &str) -> bool {
        let words: Vec<String> = words(text).collect();
        let mut named: HashMap<usize, HashSet<&[String]>> = HashMap::default();
        for run in (1..=Self::MOST_WORDS).flat_map(|length| words.windows(length)) {
            if let Some(&row) = self.rows.get(run) {
                named.entry(row).or_default().insert(run);
            }
        }
        named.values().filter(|symbols| symbols.len() < self.width).count() > 1
    }
}
