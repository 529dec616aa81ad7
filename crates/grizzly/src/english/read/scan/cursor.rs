//! A place in a sentence, with what is on each side of it.

use crate::english::lexicon::{Class, Property, has_stem};
use crate::english::read::pieces::Piece;
use crate::english::read::setting::Setting;
use crate::english::read::token::Token;
use crate::model::Amount;

pub(super) struct Cursor<'c, 't> {
    pub setting: &'c Setting<'c>,
    pub text: &'t str,
    pub earlier: &'c [Token<'t>],
    /// From the word here to the end. It is not empty.
    pub rest: &'c [Piece<'t>],
}

impl<'c, 't> Cursor<'c, 't> {
    pub fn word(&self) -> &'c Piece<'t> {
        &self.rest[0]
    }

    pub fn next(&self) -> Option<&'c Piece<'t>> {
        self.rest.get(1)
    }

    /// `None` at the start of a sentence.
    pub fn previous(&self) -> Option<&'c Token<'t>> {
        self.earlier.last().filter(|token| !token.is("."))
    }

    pub fn follows(&self, words: &str) -> bool {
        self.previous().is_some_and(|token| token.is(words))
    }

    pub fn follows_class(&self, classes: &[Class]) -> bool {
        self.previous().is_some_and(|token| classes.contains(&token.class))
    }

    /// Whether the word is where the object of a verb or a preposition would be.
    pub fn is_object(&self) -> bool {
        self.follows_class(&[Class::Verb, Class::Auxiliary, Class::Preposition])
    }

    pub fn precedes(&self, words: &str) -> bool {
        self.next().is_some_and(|next| next.is(words))
    }

    /// Whether the word before has the stem of one of `verbs`.
    pub fn follows_verb(&self, verbs: &str) -> bool {
        self.previous().is_some_and(|word| has_stem(verbs, &word.stem))
    }

    pub fn has_row(&self, test: impl Fn(Property) -> bool) -> bool {
        self.setting.rows.iter().any(|row| row.is(&test))
    }

    pub fn precedes_value(&self) -> bool {
        self.next().is_some_and(|next| Amount::read(&self.text[next.span.start..]).is_some())
    }

    pub fn starts_noun_phrase(&self) -> bool {
        self.follows_class(&[Class::Determiner, Class::Possessive])
    }

    pub fn has_later(&self, words: &str) -> bool {
        self.rest.iter().any(|word| word.is(words))
    }

    /// The text from the word on.
    pub fn text_from_here(&self) -> &'t str {
        &self.text[self.word().span.start..]
    }

    /// The next `length` pieces, as if they were one ordinary word.
    pub fn plain_token(&self, length: usize) -> Token<'t> {
        let last = &self.rest[length - 1];
        Token {
            text: &self.text[self.word().span.start..last.span.end],
            word: last.word.clone(),
            stem: last.stem.clone(),
            class: last.class,
            symbols: Vec::new(),
            may_be_plain: false,
            may_be_verb: false,
            group: None,
            amount: None,
            ordinal: None,
            rows: self.setting.rows_called(last),
            is_attested: self.setting.is_attested(&last.stem),
        }
    }
}
