//! A puzzle: its symbols and its clues.

use std::ops::Range;
use std::sync::Arc;

use dlx_core::Diagnostic;

use crate::expression::Condition;
use crate::parse::is_syntax;
use crate::solution::{in_quotes, quoted};
use crate::values::Values;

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

/// Symbols are numbered from 0 in the order written.
pub(crate) type Symbol = usize;

#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub rule: Rule,
    /// Where it is in the text, without its comment.
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
    /// The clue as written, without its comment.
    pub source: String,
    pub comment: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Basic(Kind, Vec<Symbol>),
    Condition(Condition),
}

/// The ten one-character clue types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `!`: the symbols all lie apart.
    Apart,
    /// `=`: they all lie together.
    Together,
    /// `<`: the first is somewhere left of the second.
    Left,
    /// `>`: the first is somewhere right of the second.
    Right,
    /// `A`: they are neighbours.
    Adjacent,
    /// `1`: the first is directly left of the second.
    JustLeft,
    /// `i`: the first lies with exactly one of the others.
    OneOf,
    /// `^`: at most one position holds two or more of them.
    OneCrowd,
    /// `p`: the first two lie apart, and with the last two in some order.
    Paired,
    /// `X`: taken in pairs, at most one pair lies together.
    OneMatch,
}

impl Kind {
    pub const SIGNS: [(&str, Kind); 10] = [
        ("!", Self::Apart),
        ("=", Self::Together),
        ("<", Self::Left),
        (">", Self::Right),
        ("A", Self::Adjacent),
        ("1", Self::JustLeft),
        ("i", Self::OneOf),
        ("^", Self::OneCrowd),
        ("p", Self::Paired),
        ("X", Self::OneMatch),
    ];
}

impl Clue {
    /// A clue that is in no text.
    pub fn new(rule: Rule) -> Self {
        Self { rule, span: 0..0, line: 0, source: String::new(), comment: None }
    }

    /// Its comment, or else itself.
    pub fn wording(&self) -> &str {
        self.comment.as_deref().unwrap_or(&self.source)
    }
}

impl Puzzle {
    /// The most categories that a puzzle has.
    pub const MAX_CATEGORIES: usize = 256;
    /// The most symbols that a category has.
    pub const MAX_POSITIONS: usize = 256;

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
        let write = |word: &str| {
            let is_plain = word.starts_with(char::is_alphabetic) && !is_syntax(word);
            if in_expression && !is_plain { in_quotes(word) } else { quoted(word).into_owned() }
        };
        self.qualifier(symbol).map_or(String::new(), |row| write(row) + ":")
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

/// A third mention adds nothing to a clue that only asks whether there are two.
pub(crate) fn at_most_twice(symbols: &[Symbol]) -> Vec<Symbol> {
    let mut symbols = symbols.to_vec();
    symbols.sort_unstable();
    symbols.chunk_by(|a, b| a == b).flat_map(|run| run.iter().take(2)).copied().collect()
}
