//! The phrases that a clue's wording is made of: those of its theme, or else plain ones.

use super::rows::ThemedRows;
use super::themes::{PLACEHOLDER, Row, Theme};
use crate::model::{CategoryId, Puzzle, Symbol};

#[derive(Clone, Copy)]
pub(super) struct Phrases<'a> {
    pub puzzle: &'a Puzzle,
    pub themed: Option<&'a ThemedRows>,
}

/// What a symbol is to its puzzle's theme.
enum Role {
    /// There is no theme.
    Plain,
    Place(&'static Theme),
    Attribute(&'static Row),
}

impl Phrases<'_> {
    /// Whether the positions are people, and not just columns.
    pub fn has_theme(&self) -> bool {
        self.themed.is_some()
    }

    /// "lives", as in "lives next to".
    pub fn verb(&self) -> &'static str {
        self.themed.map_or("is", |themed| themed.theme.verb)
    }

    /// "houses", as in "two houses apart".
    pub fn places(&self) -> &'static str {
        self.themed.map_or("columns", |themed| themed.theme.places)
    }

    /// "the cat owner", or the symbol itself.
    pub fn who(&self, symbol: Symbol) -> String {
        match self.role(symbol) {
            Role::Plain => self.puzzle.label(symbol),
            Role::Place(theme) => format!("the person {}", self.at_place(theme, symbol)),
            Role::Attribute(row) => self.fill_in(row.person, symbol),
        }
    }

    /// "keeps the cat".
    pub fn has(&self, symbol: Symbol) -> String {
        match self.role(symbol) {
            Role::Plain => format!("goes with {}", self.puzzle.label(symbol)),
            Role::Place(theme) => format!("{} {}", theme.verb, self.at_place(theme, symbol)),
            Role::Attribute(row) => self.fill_in(row.has, symbol),
        }
    }

    /// "does not keep the cat".
    fn lacks(&self, symbol: Symbol) -> String {
        match self.role(symbol) {
            Role::Plain => format!("does not go with {}", self.puzzle.label(symbol)),
            Role::Place(theme) => {
                format!("{} {}", theme.negated_verb, self.at_place(theme, symbol))
            }
            Role::Attribute(row) => self.fill_in(row.lacks, symbol),
        }
    }

    /// "Ada keeps the cat".
    pub fn together(&self, a: Symbol, b: Symbol) -> String {
        let (subject, object) = self.subject_and_object(a, b);
        format!("{} {}", self.who(subject), self.has(object))
    }

    /// "Ada does not keep the cat".
    pub fn apart(&self, a: Symbol, b: Symbol) -> String {
        let (subject, object) = self.subject_and_object(a, b);
        format!("{} {}", self.who(subject), self.lacks(object))
    }

    /// A name makes the best subject, and a place the best object. Names are the second row.
    fn subject_and_object(&self, a: Symbol, b: Symbol) -> (Symbol, Symbol) {
        let rank = |symbol: Symbol| {
            let category = self.puzzle.shape().category_of(symbol);
            if category == CategoryId::FIRST { usize::MAX } else { category.number() }
        };
        if rank(a) < rank(b) { (a, b) } else { (b, a) }
    }

    fn role(&self, symbol: Symbol) -> Role {
        let Some(themed) = self.themed else { return Role::Plain };
        match self.puzzle.shape().category_of(symbol) {
            CategoryId::FIRST => Role::Place(themed.theme),
            category => Role::Attribute(themed.rows[category.number() - 1]),
        }
    }

    /// "in house 3".
    fn at_place(&self, theme: &Theme, symbol: Symbol) -> String {
        format!("{} {} {}", theme.preposition, theme.place, self.puzzle.word(symbol))
    }

    fn fill_in(&self, phrase: &str, symbol: Symbol) -> String {
        phrase.replace(PLACEHOLDER, self.puzzle.word(symbol))
    }
}
