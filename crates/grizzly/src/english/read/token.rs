//! A word of a sentence, or a symbol or value of several words; and nom's parsers for those.

use nom::IResult;
use rust_decimal::Decimal;

use crate::english::lexicon::{Class, Degree, Grade, Property, graded, is_in, is_past, is_plural};
use crate::model::{Amount, CategoryId, Symbol};

#[derive(Clone, Debug)]
pub(crate) struct Token<'t> {
    pub text: &'t str,
    /// In lower case. For several words, that of the last.
    pub word: String,
    pub stem: String,
    pub class: Class,
    /// The symbols that it could be.
    pub symbols: Vec<Symbol>,
    /// Whether it could as well be an ordinary word, as `watches` could beside the symbol `watch`.
    pub may_be_plain: bool,
    /// Whether it is a name that starts with a verb: `drives a truck`.
    pub may_be_verb: bool,
    pub group: Option<usize>,
    pub amount: Option<Amount>,
    pub ordinal: Option<Decimal>,
    /// The rows whose name it is part of.
    pub rows: Vec<CategoryId>,
    /// Whether the story or a row's name has it, so that it belongs to the puzzle's world.
    pub is_attested: bool,
}

pub(crate) type Tokens<'t> = &'t [Token<'t>];
pub(crate) type Parsed<'t, T> = IResult<Tokens<'t>, T, ()>;

pub(crate) const NO_MATCH: nom::Err<()> = nom::Err::Error(());

impl Token<'_> {
    /// Whether it is one of `words`, which have spaces between them.
    pub fn is(&self, words: &str) -> bool {
        !matches!(self.class, Class::Name | Class::Value) && is_in(words, &self.word)
    }

    /// Whether it stands for a symbol, a group or a value.
    pub fn is_mention(&self) -> bool {
        matches!(self.class, Class::Name | Class::Value)
    }

    /// Whether it is a noun, an adjective or a harmless verb.
    pub fn is_content(&self) -> bool {
        matches!(self.class, Class::Open | Class::Verb | Class::Kin)
    }

    pub fn is_verb(&self) -> bool {
        matches!(self.class, Class::Verb | Class::Auxiliary)
    }

    pub fn is_copula(&self) -> bool {
        self.is("is are was were am be been being")
    }

    /// Whether it is a verb that can only be its clause's first: `is`, `will`, `drinks`.
    pub fn is_finite(&self) -> bool {
        match self.class {
            Class::Auxiliary => !self.is("be been being have had having"),
            Class::Verb => is_plural(&self.word) && !is_past(&self.word),
            _ => false,
        }
    }

    pub fn is_finite_auxiliary(&self) -> bool {
        self.class == Class::Auxiliary && self.is_finite()
    }

    /// Whether it speaks of a property, as `paid` does of money.
    pub fn suggests(&self, property: Property) -> bool {
        self.is_content() && Property::suggested_by(&self.stem).contains(&property)
    }

    pub fn has_unit(&self) -> bool {
        self.amount.is_some_and(|amount| amount.has_unit())
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn grade(&self, degree: Degree) -> Option<Grade> {
        let may_be_graded =
            self.class == Class::Logical || (degree == Degree::Plain && !self.is_mention());
        graded(&self.word).filter(|grade| grade.degree == degree && may_be_graded)
    }

    /// Its number, if it is a whole one with no unit.
    pub fn count(&self) -> Option<usize> {
        let amount =
            self.amount.filter(|amount| !amount.has_unit() && amount.number.is_integer())?;
        amount.number.try_into().ok()
    }
}

/// One token, as whatever `read` makes of it.
pub(crate) fn token_as<'t, T>(
    read: impl Fn(&'t Token<'t>) -> Option<T>,
) -> impl Fn(Tokens<'t>) -> Parsed<'t, T> {
    move |input| {
        let (first, rest) = input.split_first().ok_or(NO_MATCH)?;
        Ok((rest, read(first).ok_or(NO_MATCH)?))
    }
}

/// As many tokens as pass `test`, which may be none.
pub(crate) fn tokens_while<'t>(
    test: impl Fn(&Token<'t>) -> bool,
) -> impl Fn(Tokens<'t>) -> Parsed<'t, Tokens<'t>> {
    move |input| {
        let (taken, rest) = input.split_at(input.iter().take_while(|token| test(token)).count());
        Ok((rest, taken))
    }
}

/// The words of a pattern such as `to|on? the? left of`, where `|` parts choices and `?` marks a
/// word that may be left out.
pub(crate) fn phrase<'t>(pattern: &'static str) -> impl Fn(Tokens<'t>) -> Parsed<'t, ()> {
    move |mut input| {
        for slot in pattern.split_ascii_whitespace() {
            // Most of the time of a parse goes here, and bytes are quicker to split than text.
            let mut choices = slot.as_bytes().split(|byte| matches!(byte, b'|' | b'?'));
            let mut fits = |token: &Token<'_>| {
                !token.is_mention() && choices.any(|word| word == token.word.as_bytes())
            };
            match input.split_first() {
                Some((first, rest)) if fits(first) => input = rest,
                _ if slot.ends_with('?') => {}
                _ => return Err(NO_MATCH),
            }
        }
        Ok((input, ()))
    }
}

/// `tokens` less a `pattern` at their start.
pub(crate) fn after<'t>(pattern: &'static str, tokens: Tokens<'t>) -> Option<Tokens<'t>> {
    phrase(pattern)(tokens).ok().map(|(rest, ())| rest)
}

/// What is on each side of the first place that has `pattern`.
pub(crate) fn around<'t>(
    pattern: &'static str,
    tokens: Tokens<'t>,
) -> Option<(Tokens<'t>, Tokens<'t>)> {
    (0..tokens.len()).find_map(|start| Some((&tokens[..start], after(pattern, &tokens[start..])?)))
}

/// `tokens` less a `pattern` at their end, and any commas round it.
pub(crate) fn before<'t>(pattern: &'static str, tokens: Tokens<'t>) -> Option<Tokens<'t>> {
    let tokens = trimmed(tokens);
    let ends = |&start: &usize| after(pattern, &tokens[start..]).is_some_and(<[_]>::is_empty);
    let earliest = tokens.len().saturating_sub(pattern.split_ascii_whitespace().count());
    (earliest..tokens.len()).find(ends).map(|start| trimmed(&tokens[..start]))
}

/// `tokens` less any commas and colons at either end.
pub(crate) fn trimmed<'t>(mut tokens: Tokens<'t>) -> Tokens<'t> {
    while let [first, rest @ ..] = tokens
        && first.is(", ; :")
    {
        tokens = rest;
    }
    while let [rest @ .., last] = tokens
        && last.is(", ; :")
    {
        tokens = rest;
    }
    tokens
}

/// The index of the first token that is one of `words`.
pub(crate) fn position(words: &str, tokens: Tokens<'_>) -> Option<usize> {
    tokens.iter().position(|token| token.is(words))
}

pub(crate) fn has(words: &str, tokens: Tokens<'_>) -> bool {
    position(words, tokens).is_some()
}
