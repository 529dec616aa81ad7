//! A puzzle: its symbols and its clues.

use std::ops::Range;

/// A logic-grid puzzle. Read one with [`Puzzle::parse`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Never empty, and all of one length.
    pub(crate) categories: Vec<Category>,
    pub(crate) clues: Vec<Clue>,
}

#[derive(Clone, Debug)]
pub(crate) struct Category {
    pub name: Option<String>,
    pub words: Vec<String>,
}

/// Symbols are numbered from 0 in the order written.
pub(crate) type Symbol = usize;

#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub rule: Rule,
    /// Where it is in the text, without its comment.
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Basic(Kind, Vec<Symbol>),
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

impl Rule {
    /// Every mention of a symbol.
    pub fn symbols(&self) -> Vec<Symbol> {
        match self {
            Self::Basic(_, symbols) => symbols.clone(),
        }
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
