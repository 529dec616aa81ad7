//! The phrases that a clue's wording is made of: those of its theme, or else plain ones.

use super::rows::ThemedRows;
use super::themes::{PLACEHOLDER, Row, Theme};
use crate::model::{CategoryId, Puzzle, Symbol};
use crate::wording::{Plain, Voice};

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

impl Voice for Phrases<'_> {
    fn puzzle(&self) -> &Puzzle {
        self.puzzle
    }

    fn has_people(&self) -> bool {
        self.themed.is_some()
    }

    fn verb(&self) -> &'static str {
        self.themed.map_or(Plain(self.puzzle).verb(), |themed| themed.theme.verb)
    }

    fn places(&self, count: usize) -> &'static str {
        match self.themed {
            None => Plain(self.puzzle).places(count),
            Some(themed) if count == 1 => themed.theme.place,
            Some(themed) => themed.theme.places,
        }
    }

    fn who(&self, symbol: Symbol) -> String {
        match self.role(symbol) {
            Role::Plain => Plain(self.puzzle).who(symbol),
            Role::Place(theme) => format!("the person {}", self.at_place(theme, symbol)),
            Role::Attribute(row) => self.fill_in(row.person, symbol),
        }
    }

    fn has(&self, symbol: Symbol) -> String {
        match self.role(symbol) {
            Role::Plain => Plain(self.puzzle).has(symbol),
            Role::Place(theme) => format!("{} {}", theme.verb, self.at_place(theme, symbol)),
            Role::Attribute(row) => self.fill_in(row.has, symbol),
        }
    }

    fn lacks(&self, symbol: Symbol) -> String {
        match self.role(symbol) {
            Role::Plain => Plain(self.puzzle).lacks(symbol),
            Role::Place(theme) => {
                format!("{} {}", theme.negated_verb, self.at_place(theme, symbol))
            }
            Role::Attribute(row) => self.fill_in(row.lacks, symbol),
        }
    }
}

impl Phrases<'_> {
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
