//! A puzzle: its symbols and its clues.

use std::ops::Range;
use std::sync::Arc;

use dlx_core::Diagnostic;

use super::clue::Clue;
use super::kind::Kind;
use super::quoting::{quoted, quoted_in_expression};
use super::symbol::Symbol;
use super::values::Values;

/// A logic-grid puzzle. Read one with [`Puzzle::parse`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Never empty, and all of one length.
    pub(crate) categories: Arc<[Category]>,
    pub(crate) clues: Vec<Clue>,
    pub(crate) warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub(crate) struct Category {
    pub name: Option<String>,
    pub words: Vec<String>,
    pub values: Values,
}

impl Puzzle {
    /// The most categories that a puzzle has.
    pub const MAX_CATEGORIES: usize = 256;
    /// The most symbols that a category has.
    pub const MAX_POSITIONS: usize = 256;

    /// The form and the meaning of each basic clue type, for help text. `?` clues are not among
    /// them.
    ///
    /// ```
    /// let mut forms = grizzly::Puzzle::clue_forms();
    /// assert_eq!(forms.next(), Some(("= a b ...", "all in one column")));
    /// ```
    pub fn clue_forms() -> impl Iterator<Item = (&'static str, &'static str)> {
        Kind::all().map(Kind::definition).map(|definition| (definition.form, definition.meaning))
    }

    /// The number of positions, which is the number of symbols in each category.
    pub fn positions(&self) -> usize {
        self.categories[0].words.len()
    }

    /// For each category, its name if it has one.
    pub fn category_names(&self) -> impl ExactSizeIterator<Item = Option<&str>> {
        self.categories.iter().map(|category| category.name.as_deref())
    }

    /// The parts of its text that are valid, but probably do not say what was meant.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Each clue's line number, text and comment.
    pub fn clues(&self) -> impl ExactSizeIterator<Item = (usize, &str, Option<&str>)> {
        self.clues.iter().map(|clue| (clue.line, &clue.source[..], clue.comment.as_deref()))
    }

    /// The name of a symbol's row, if another row holds the same word.
    fn qualifier(&self, symbol: Symbol) -> Option<&str> {
        let holders = self
            .categories
            .iter()
            .filter(|category| category.words.iter().any(|word| word == self.word(symbol)));
        self.categories[self.category_of(symbol)].name.as_deref().filter(|_| holders.count() > 1)
    }

    /// A symbol without quotes, after its row's name if it needs that.
    pub(crate) fn name(&self, symbol: Symbol) -> String {
        self.qualifier(symbol).map_or(String::new(), |row| format!("{row}:")) + self.word(symbol)
    }

    /// A symbol as a clue writes it. In a `?` clue, more needs quotes.
    pub(crate) fn field(&self, symbol: Symbol, in_expression: bool) -> String {
        let write = if in_expression { quoted_in_expression } else { quoted };
        self.qualifier(symbol).map_or(String::new(), |row| format!("{}:", write(row)))
            + &write(self.word(symbol))
    }

    /// A symbol in a sentence: `house 3`, where `3` alone would say too little.
    pub(crate) fn label(&self, symbol: Symbol) -> String {
        let (word, category) = (self.word(symbol), &self.categories[self.category_of(symbol)]);
        let row = self
            .qualifier(symbol)
            .or(category.name.as_deref().filter(|_| word.chars().all(|c| c.is_ascii_digit())));
        row.map_or(String::new(), |row| format!("{row} ")) + word
    }

    pub(crate) fn symbols(&self) -> Range<Symbol> {
        0..self.categories.len() * self.positions()
    }

    pub(crate) fn category_of(&self, symbol: Symbol) -> usize {
        symbol / self.positions()
    }

    pub(crate) fn word(&self, symbol: Symbol) -> &str {
        &self.categories[self.category_of(symbol)].words[symbol % self.positions()]
    }
}
