//! A clue: what it asks, and where it is written.

use std::ops::Range;

use super::expression::Condition;
use super::fact::Fact;
use super::kind::Kind;
use super::symbol::Symbol;

#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub rule: Rule,
    /// Where it is in the text, without its comment.
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
    /// In a list where some are printed, its number.
    pub number: Option<usize>,
    /// The clue as written, without its comment. For a sentence, the formal line that it means.
    pub source: String,
    /// For a sentence, the sentence.
    pub comment: Option<String>,
    pub is_sentence: bool,
}

/// What a clue asks of a solution.
#[derive(Clone, Debug)]
pub(crate) enum Rule {
    /// A sign and its symbols, which are as many as the kind takes.
    Basic(Kind, Vec<Symbol>),
    /// A `?` clue.
    Condition(Condition),
}

impl Clue {
    /// It tells the clues of a puzzle apart and orders them, even where two share a line.
    pub(crate) fn place(&self) -> (usize, usize) {
        (self.line, self.span.start)
    }

    /// A clue that states a tick or a cross.
    pub fn stating(fact: Fact) -> Self {
        let kind = if fact.is_tick { Kind::Together } else { Kind::Apart };
        Self::new(Rule::Basic(kind, vec![fact.a, fact.b]))
    }

    /// A clue that is in no text.
    pub fn new(rule: Rule) -> Self {
        Self {
            rule,
            span: 0..0,
            line: 0,
            number: None,
            source: String::new(),
            comment: None,
            is_sentence: false,
        }
    }
}

impl Rule {
    /// What starts a [`Rule::Condition`].
    pub const CONDITION_SIGN: char = '?';

    /// Any clue as a condition, for code that reasons about clues in general.
    pub fn condition(&self) -> Condition {
        match self {
            Self::Basic(kind, symbols) => kind.condition(symbols),
            Self::Condition(condition) => condition.clone(),
        }
    }
}
