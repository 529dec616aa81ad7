//! Reads a stretch of words that has no logic of its own, for the symbols that it mentions.

use super::entry::not_in_any_row;
use super::extreme::{Extreme, extreme};
use super::shape::{Role, is_one_phrase};
use crate::english::lexicon::{Class, Property, is_past, is_person_noun};
use crate::english::read::claim::Claim;
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::token::{Token, Tokens, around};
use crate::model::Symbol;

#[derive(Clone, Debug)]
pub(crate) enum Mention {
    One(Symbol),
    /// `a girl`, or `at one end`.
    OneOf(Vec<Symbol>),
}

impl Mention {
    fn of(symbols: Vec<Symbol>) -> Self {
        match symbols[..] {
            [only] => Self::One(only),
            _ => Self::OneOf(symbols),
        }
    }

    /// That it describes `subject`.
    pub fn said_of(self, subject: Symbol) -> Claim {
        match self {
            Self::One(symbol) => Claim::Same(subject, symbol),
            Self::OneOf(members) => Claim::among(subject, members),
        }
    }
}

impl Reader<'_> {
    /// `context` is the wider phrase, whose words may say which row a number is of.
    pub fn mentions<'t>(
        &self,
        words: Tokens<'t>,
        role: Role,
        context: Tokens<'t>,
    ) -> Outcome<'t, Vec<Mention>> {
        self.spend()?;
        let mut found = Vec::new();
        let mut named = Vec::new();
        let mut doubtful = Vec::new();
        let mut idle_number = None;
        let mut index = 0;
        while let Some(token) = words.get(index) {
            if is_of_own_past(&words[..index], token, &words[index + 1..]) {
                index += 1;
                continue;
            }
            if let Some((mention, length)) = self.extreme_at(words, index, context)? {
                found.extend(mention.map(|mention| (index, mention)));
                index += length;
                continue;
            }
            if token.may_be_plain {
                doubtful.push(index);
            } else if self.is_idle_number(words, index) {
                idle_number = Some(token);
            } else if token.is_mention() {
                named.push(index);
            } else {
                self.pass_over(words, index)?;
            }
            index += 1;
        }
        // Only now, since a doubt about a word matters only if the words are a phrase at all.
        for index in named {
            found.push((index, self.mention(words, index, context)?));
        }
        if let Some(number) = idle_number.filter(|_| found.is_empty() && doubtful.is_empty()) {
            return Err(not_in_any_row(number));
        }
        // A word that may be ordinary is a symbol if the phrase would else have none.
        for index in doubtful {
            let word = &words[index];
            let options = if found.is_empty() { vec![true] } else { vec![true, false] };
            let message = format!("`{}` may or may not be meant as a symbol", word.text);
            if self.choose(options, Some(word), |_| message)? {
                found.push((index, self.mention(words, index, context)?));
            }
        }
        found.sort_by_key(|&(index, _)| index);
        let (indexes, mentions): (Vec<usize>, Vec<Mention>) = found.into_iter().unzip();
        if !is_one_phrase(words, &indexes, role) {
            return Err(Problem::UNPARSED);
        }
        Ok(mentions)
    }

    fn mention<'t>(
        &self,
        words: Tokens<'t>,
        index: usize,
        context: Tokens<'t>,
    ) -> Outcome<'t, Mention> {
        let word = &words[index];
        match word.group.filter(|_| word.symbols.is_empty()) {
            Some(group) => Ok(Mention::OneOf(self.setting.puzzle.groups[group].members.clone())),
            None => self.symbol_at(words, index, context).map(Mention::One),
        }
    }

    /// What an extreme there mentions, if anything, and the number of its words.
    fn extreme_at<'t>(
        &self,
        words: Tokens<'t>,
        index: usize,
        context: Tokens<'t>,
    ) -> Outcome<'t, Option<(Option<Mention>, usize)>> {
        let Ok((rest, extreme)) = extreme(&words[index..]) else { return Ok(None) };
        let own = &words[index..words.len() - rest.len()];
        if own[0].is("least most") && words[..index].last().is_some_and(|word| word.is("at")) {
            return Ok(None);
        }
        // "The first month of the year" need not be the first of the row.
        if around("of the year|week|month|day", rest).is_some()
            && own[0].symbols.is_empty()
            && !matches!(extreme, Extreme::Nth { .. })
        {
            return Err(Problem::unaccounted(&own[0]));
        }
        let mut length = own.len();
        let nouns = rest.iter().take_while(|word| word.is_content() || word.is("of the")).count();
        if let (Extreme::Nth { .. } | Extreme::Ordinal(_), Some(domain)) =
            (extreme, rest.get(nouns))
        {
            // "The oldest girl" need not be the oldest of all.
            if domain.group.is_some() {
                return Err(Problem::unaccounted(&own[0]));
            }
            let is_all =
                domain.is("all") || domain.count() == Some(self.setting.puzzle.positions());
            if is_all && rest[..nouns].iter().any(|word| word.is("of")) {
                length += nouns + 1;
            }
        }
        let picked = self.symbols_at(extreme, own, rest, context);
        if may_only_describe(words, own, rest) {
            let is_of_order =
                |symbols: &Vec<Symbol>| !self.setting.row_of(symbols[0]).is(Property::is_amount);
            let options = match picked {
                Ok(symbols) if is_of_order(&symbols) => vec![Some(symbols), None],
                _ => vec![None],
            };
            let message = format!("`{}` may or may not be a place in an order", own[0].text);
            let chosen = self.choose(options, Some(&own[0]), |_| message)?;
            return Ok(Some((chosen.map(Mention::of), length)));
        }
        let symbols = picked?;
        Ok(Some((Some(Mention::of(symbols)), length)))
    }
}

/// "Was *first* seen by" and "Ann's *last* album" are about one individual's own past.
fn is_of_own_past(earlier: Tokens<'_>, word: &Token<'_>, rest: Tokens<'_>) -> bool {
    let Some(next) = rest.first() else { return false };
    let is_adverb = next.class == Class::Verb && (is_past(&next.word) || next.is_finite());
    let has_owner = earlier.last().is_some_and(|previous| previous.is("'s his her its their"));
    let is_of_thing = has_owner
        && next.is_content()
        && next.rows.is_empty()
        && word.symbols.is_empty()
        && Property::suggested_by(&next.stem).is_empty();
    let follows_verb = earlier
        .last()
        .is_some_and(|previous| previous.class == Class::Verb || previous.is("the in"));
    matches!(word.word.as_str(), "first" | "last") && ((is_adverb && !follows_verb) || is_of_thing)
}

/// Whether `own` words may be no more than part of a noun, as in "the *first* edition from Ely" or
/// "the *center* in York". They are in the phrase `words`, before its `rest`.
fn may_only_describe(words: Tokens<'_>, own: Tokens<'_>, rest: Tokens<'_>) -> bool {
    let ([word], [next, ..]) = (own, rest) else { return false };
    let has_other_uses = (word.ordinal.is_some() && word.symbols.is_empty())
        || word.is("last best top middle center centre");
    let says_nothing_of_rows = next.rows.is_empty()
        && !is_person_noun(&next.word)
        && !next.is("one to")
        && !next.is_mention();
    let is_of_order =
        [Property::Place, Property::Level, Property::Rank, Property::Order, Property::Time]
            .into_iter()
            .any(|property| next.suggests(property));
    let has_noun = next.is_content() || word.is("center centre");
    has_other_uses
        && has_noun
        && says_nothing_of_rows
        && !is_of_order
        && words.iter().any(|own| own.class == Class::Name)
}
