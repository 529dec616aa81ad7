//! The words of the rows, to tell whether some text speaks of them.

use foldhash::{HashMap, HashSet};

use super::field::Field;
use super::prose::key_words;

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
