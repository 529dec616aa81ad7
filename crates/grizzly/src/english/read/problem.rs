//! Why some words could not be read.

use super::token::{Token, Tokens};
use crate::english::lexicon::Class;

#[derive(Clone, Debug)]
pub(super) struct Problem<'t> {
    /// `None` stands for the whole sentence.
    pub place: Option<&'t str>,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub(super) enum Cause {
    /// The words fit no kind of sentence.
    Unparsed,
    /// The word bears logic, and no rule took it.
    Unaccounted,
    /// A phrase that must name a symbol does not.
    NoSymbol,
    UnknownVerb,
    /// The words were understood, and this is what is wrong with them.
    Meaning(String),
    /// They have so many meanings, which the message names.
    Ambiguous(String, usize),
    TooInvolved,
}

pub(super) type Outcome<'t, T> = Result<T, Problem<'t>>;

impl<'t> Problem<'t> {
    pub const UNPARSED: Self = Self { place: None, cause: Cause::Unparsed };

    pub fn at(token: &Token<'t>, cause: Cause) -> Self {
        Self { place: Some(token.text), cause }
    }

    pub fn unaccounted(token: &Token<'t>) -> Self {
        Self::at(token, Cause::Unaccounted)
    }

    pub fn meaning(token: &Token<'t>, message: impl Into<String>) -> Self {
        Self::at(token, Cause::Meaning(message.into()))
    }

    /// It points at the word of `phrase` that was most likely meant as a symbol.
    pub fn no_symbol(phrase: Tokens<'t>) -> Self {
        let unlikeliness = |token: &&Token<'_>| {
            (token.is_attested, token.class != Class::Open, !token.is_capitalised())
        };
        let candidates =
            phrase.iter().rev().filter(|token| token.is_content() || token.is("he she they it"));
        candidates
            .min_by_key(unlikeliness)
            .map_or(Self::UNPARSED, |token| Self::at(token, Cause::NoSymbol))
    }

    /// Of two attempts that failed, the one that understood more, or else got further.
    pub fn or_deeper(self, other: Self) -> Self {
        if other.depth() > self.depth() { other } else { self }
    }

    fn depth(&self) -> (u8, Option<*const u8>) {
        let understanding = match self.cause {
            Cause::Unparsed => 0,
            Cause::Unaccounted | Cause::NoSymbol | Cause::UnknownVerb => 1,
            Cause::Meaning(_) => 2,
            Cause::Ambiguous(..) => 3,
            Cause::TooInvolved => 4,
        };
        // Every place is a slice of one sentence, so addresses are in its order.
        (understanding, self.place.map(str::as_ptr))
    }
}
