//! A puzzle: its symbols and its clues.

use std::borrow::Cow;
use std::sync::Arc;

use dlx_core::Diagnostic;

use super::clue::Clue;
use super::kind::Kind;
use super::quantity::Measure;
use super::quoting::{quoted, quoted_in_expression};
use super::symbol::{CategoryId, Shape, Symbol};
use super::values::Values;

/// A logic-grid puzzle. Read one with [`Puzzle::parse`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Never empty, and all of one length.
    pub(crate) categories: Arc<[Category]>,
    pub(crate) groups: Vec<Group>,
    pub(crate) clues: Vec<Clue>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) story: String,
}

/// A row of symbols.
#[derive(Clone, Debug)]
pub(crate) struct Category {
    pub name: Option<String>,
    pub words: Vec<String>,
    /// What bare numbers in `?` clues go by.
    pub values: Values,
    /// What amounts and sentences go by, if the entries have real values.
    pub measure: Option<Measure>,
}

/// A trait that several symbols share, such as `girl`.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub name: String,
    /// Never empty, and all different. They may be of several rows.
    pub members: Vec<Symbol>,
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
    #[doc(hidden)]
    pub fn clue_forms() -> impl Iterator<Item = (&'static str, &'static str)> {
        Kind::all().map(Kind::definition).map(|definition| (definition.form, definition.meaning))
    }

    /// For each category, its symbols in the order written.
    pub fn symbols(&self) -> impl ExactSizeIterator<Item = &[String]> {
        self.categories.iter().map(|category| &category.words[..])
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

    /// The words above its rows, pasted or in comments, run together. It may be empty.
    pub fn story(&self) -> &str {
        &self.story
    }

    /// Each clue's line number, text and comment.
    pub fn clues(&self) -> impl ExactSizeIterator<Item = (usize, &str, Option<&str>)> {
        self.clues.iter().map(|clue| (clue.line, clue.source.as_str(), clue.comment.as_deref()))
    }

    /// Each clue's number: the one printed before it, or else its place from 1.
    pub fn clue_numbers(&self) -> impl ExactSizeIterator<Item = usize> {
        self.clues.iter().enumerate().map(|(index, clue)| clue.number.unwrap_or(index + 1))
    }

    /// For each clue, the symbols that it is about, as a [`Check`](crate::Check) names them.
    #[doc(hidden)]
    pub fn clue_symbols(&self) -> impl Iterator<Item = Vec<String>> {
        self.clues.iter().map(|clue| {
            let atoms = clue.rule.condition().atoms();
            atoms.into_iter().map(|atom| self.name(atom.symbol)).collect()
        })
    }

    /// Whether any of its clues was written in English.
    pub fn has_sentences(&self) -> bool {
        self.clues.iter().any(|clue| clue.is_sentence)
    }

    /// The number that a clue has in print: its own, or else they count from 1.
    pub(crate) fn number_of(&self, clue: &Clue) -> usize {
        clue.number
            .unwrap_or_else(|| self.clues.partition_point(|other| other.place() <= clue.place()))
    }

    /// Its rows and groups alone. The rows are shared and not copied.
    pub(crate) fn without_clues(&self) -> Self {
        Self {
            categories: Arc::clone(&self.categories),
            groups: self.groups.clone(),
            clues: Vec::new(),
            warnings: Vec::new(),
            story: String::new(),
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape { height: self.categories.len(), width: self.positions() }
    }

    pub(crate) fn category(&self, category: CategoryId) -> &Category {
        &self.categories[category.number()]
    }

    /// A symbol alone, without quotes.
    pub(crate) fn word(&self, symbol: Symbol) -> &str {
        let shape = self.shape();
        &self.category(shape.category_of(symbol)).words[shape.index_of(symbol)]
    }

    /// A symbol without quotes, after its row's name if it needs that: `child:Alex`.
    pub(crate) fn name(&self, symbol: Symbol) -> String {
        self.qualified(symbol, |word| word.into())
    }

    /// A symbol as a basic clue writes it.
    pub(crate) fn field(&self, symbol: Symbol) -> String {
        self.qualified(symbol, quoted)
    }

    /// A symbol as a `?` clue writes it.
    pub(crate) fn field_in_expression(&self, symbol: Symbol) -> String {
        self.qualified(symbol, quoted_in_expression)
    }

    /// A symbol in a sentence: `house 3`, where `3` alone would say too little.
    pub(crate) fn label(&self, symbol: Symbol) -> String {
        let word = self.word(symbol);
        let is_number = word.chars().all(|c| c.is_ascii_digit());
        match self.row_name(symbol) {
            Some(row) if is_number || self.is_ambiguous(word) => format!("{row} {word}"),
            _ => word.to_owned(),
        }
    }

    fn qualified(&self, symbol: Symbol, quote: fn(&str) -> Cow<'_, str>) -> String {
        let word = self.word(symbol);
        match self.row_name(symbol) {
            Some(row) if self.is_ambiguous(word) => format!("{}:{}", quote(row), quote(word)),
            _ => quote(word).into_owned(),
        }
    }

    fn row_name(&self, symbol: Symbol) -> Option<&str> {
        self.category(self.shape().category_of(symbol)).name.as_deref()
    }

    /// Whether more than one row holds `word`.
    fn is_ambiguous(&self, word: &str) -> bool {
        let holds_word = |category: &&Category| category.words.iter().any(|own| own == word);
        self.categories.iter().filter(holds_word).count() > 1
    }
}
