//! Why some words could not be read.

use super::token::{Token, Tokens};
use crate::english::lexicon::Class;

#[derive(Clone, Debug)]
pub(crate) struct Problem<'t> {
    /// `None` stands for the whole sentence.
    pub place: Option<&'t str>,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// The words fit no kind of sentence.
    Unparsed,
    /// The word bears logic, and no rule took it.
    Unaccounted,
    /// A phrase that must name a symbol does not.
    NoSymbol,
    /// The same, but its words are ordinary ones, so the phrase may just be cut in the wrong place.
    OnlyKnownWords,
    UnknownVerb,
    /// The words were understood, and this is what is wrong with them.
    Meaning(String),
    /// They have so many meanings, which the message names.
    Ambiguous(String, usize),
    TooInvolved,
}

pub(crate) type Outcome<'t, T> = Result<T, Problem<'t>>;

impl<'t> Problem<'t> {
    pub const UNPARSED: Self = Self { place: None, cause: Cause::Unparsed };
    pub const TOO_INVOLVED: Self = Self { place: None, cause: Cause::TooInvolved };

    pub fn at(token: &Token<'t>, cause: Cause) -> Self {
        Self { place: Some(token.text), cause }
    }

    pub fn unaccounted(token: &Token<'t>) -> Self {
        Self::at(token, Cause::Unaccounted)
    }

    pub fn meaning(token: &Token<'t>, message: impl Into<String>) -> Self {
        Self::at(token, Cause::Meaning(message.into()))
    }

    /// For `words` such as "the cat and the hat", after a `not`.
    pub fn negated_and(words: Tokens<'t>) -> Self {
        let message =
            "`not` may deny each of these or only all of them together; write `or` to deny each";
        let place = words.iter().find(|token| token.is("and")).or(words.first());
        place.map_or(Self::UNPARSED, |place| Self::meaning(place, message))
    }

    /// It points at the word of `phrase` that was most likely meant as a symbol.
    pub fn no_symbol(phrase: Tokens<'t>) -> Self {
        let unknown = phrase.iter().filter(|word| word.class == Class::Open && !word.is_attested);
        if let Some(word) = unknown.max_by_key(|word| word.is_capitalised()) {
            return Self::at(word, Cause::NoSymbol);
        }
        let known = phrase.iter().rfind(|word| word.is_content() || word.is("he she they it"));
        known.map_or(Self::UNPARSED, |word| Self::at(word, Cause::OnlyKnownWords))
    }

    /// Of two attempts that failed, the one that understood more, or else got further.
    pub fn or_deeper(self, other: Self) -> Self {
        if other.depth() > self.depth() { other } else { self }
    }

    fn depth(&self) -> (u8, Option<*const u8>) {
        let understanding = match self.cause {
            Cause::Unparsed | Cause::OnlyKnownWords => 0,
            Cause::Unaccounted | Cause::NoSymbol | Cause::UnknownVerb => 1,
            Cause::Meaning(_) => 2,
            Cause::Ambiguous(..) => 3,
            Cause::TooInvolved => 4,
        };
        // Every place is a slice of one sentence, so addresses are in its order.
        (understanding, self.place.map(str::as_ptr))
    }
}
