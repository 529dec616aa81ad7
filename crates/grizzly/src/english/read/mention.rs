//! Reads a stretch of words that has no logic of its own, for the symbols that it mentions. Every
//! word must be one that can be passed over where it stands.

use super::axis::{is_suggested, keep_best, times_named};
use super::extreme::{Extreme, extreme};
use super::problem::{Cause, Outcome, Problem};
use super::reader::Reader;
use super::rows::Row;
use super::token::{Token, Tokens};
use crate::english::lexicon::{Class, Property, is_past, is_plural};
use crate::model::{Notation, Symbol};

/// So many nouns after a number may say what it counts: "2 *Olympic gold medals*".
const NOUN_REACH: usize = 3;

#[derive(Clone, Debug)]
pub(super) enum Mention {
    One(Symbol),
    /// `a girl`, or `at one end`.
    OneOf(Vec<Symbol>),
}

/// What the words are to their sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Noun,
    /// What follows `who` or `where`.
    Relative,
    Predicate,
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
        let mut doubtful = Vec::new();
        let mut index = 0;
        while let Some(token) = words.get(index) {
            if let Some((mention, length)) = self.extreme_at(words, index, context)? {
                found.push((index, mention));
                index += length;
                continue;
            }
            if token.may_be_plain {
                doubtful.push(index);
            } else if token.is_mention() {
                found.push((index, self.mention(words, index, context)?));
            } else {
                self.pass_over(words, index)?;
            }
            index += 1;
        }
        for index in doubtful {
            let token = &words[index];
            let options = if found.is_empty() { vec![true] } else { vec![true, false] };
            let message =
                |_: &[bool]| format!("`{}` may or may not be meant as a symbol", token.text);
            if self.choose(options, Some(token), message)? {
                found.push((index, self.mention(words, index, context)?));
            }
        }
        found.sort_by_key(|&(index, _)| index);
        check_verbs(words, &Vec::from_iter(found.iter().map(|&(index, _)| index)), role)?;
        Ok(found.into_iter().map(|(_, mention)| mention).collect())
    }

    /// With its length.
    fn extreme_at<'t>(
        &self,
        words: Tokens<'t>,
        index: usize,
        context: Tokens<'t>,
    ) -> Outcome<'t, Option<(Mention, usize)>> {
        let Ok((rest, extreme)) = extreme(&words[index..]) else { return Ok(None) };
        if words[index].is("least most") && words[..index].last().is_some_and(|word| word.is("at"))
        {
            return Ok(None);
        }
        let mut length = words.len() - index - rest.len();
        if matches!(extreme, Extreme::Nth { .. } | Extreme::Ordinal(_)) {
            // "The oldest girl" need not be the oldest of all.
            let mut restriction =
                rest.iter().skip_while(|token| token.is_content() || token.is("of the"));
            let width = self.setting.puzzle.positions();
            match restriction.next() {
                Some(all) if all.is("all") || all.count() == Some(width) => {
                    length += rest.len() - restriction.count()
                }
                Some(group) if group.group.is_some() => {
                    return Err(Problem::unaccounted(&words[index]));
                }
                _ => {}
            }
        }
        let symbols =
            self.symbols_at(extreme, &words[index..words.len() - rest.len()], rest, context)?;
        let mention = match symbols[..] {
            [only] => Mention::One(only),
            _ => Mention::OneOf(symbols),
        };
        Ok(Some((mention, length)))
    }

    fn mention<'t>(
        &self,
        words: Tokens<'t>,
        index: usize,
        context: Tokens<'t>,
    ) -> Outcome<'t, Mention> {
        let token = &words[index];
        if let Some(group) = token.group.filter(|_| token.symbols.is_empty()) {
            return Ok(Mention::OneOf(self.setting.puzzle.groups[group].members.clone()));
        }
        if token.symbols.is_empty() {
            return Err(Problem::meaning(token, format!("`{}` is in no row", token.text)));
        }
        let following = words[index + 1..]
            .iter()
            .take(NOUN_REACH)
            .take_while(|word| word.is_content() || word.is("of in more fewer"));
        let preceding = words[..index]
            .iter()
            .rev()
            .take(NOUN_REACH)
            .take_while(|word| word.is_content() || word.is("of"));
        let near = Vec::from_iter(following.chain(preceding));
        let wider = Vec::from_iter(context);
        let row = |&symbol: &Symbol| self.setting.row_of(symbol);
        let suits = |symbol: &Symbol, words: &[&Token<'_>]| {
            row(symbol).property.is_some_and(|own| is_suggested(own, words))
        };
        let says_age = near.iter().any(|word| word.is("old aged"));

        let mut symbols = token.symbols.clone();
        keep_best(&mut symbols, |symbol| times_named(row(symbol), &near));
        keep_best(&mut symbols, |symbol| says_age && row(symbol).property == Some(Property::Age));
        keep_best(&mut symbols, |symbol| suits(symbol, &near));
        keep_best(&mut symbols, |symbol| times_named(row(symbol), &wider));
        keep_best(&mut symbols, |symbol| self.has_unit_of(token, row(symbol)));
        keep_best(&mut symbols, |symbol| self.times_used(row(symbol), &near) > 0);
        let symbol = self.choose(symbols, Some(token), |symbols| {
            let rows = Vec::from_iter(symbols.iter().map(|symbol| row(symbol).describe()));
            format!("`{}` could be of {}", token.text, rows.join(" or "))
        })?;
        if token.count().is_some() {
            self.check_bare_number(words, index, row(&symbol), &near)?;
        }
        Ok(Mention::One(symbol))
    }

    /// Whether a value is in the row's unit, or has none and is written as the row has it.
    fn has_unit_of(&self, token: &Token<'_>, row: &Row<'_>) -> bool {
        match token.amount.filter(|amount| amount.has_unit()) {
            Some(amount) => {
                row.measure().is_some_and(|measure| measure.difference(&amount).is_some())
            }
            None => row.category.words.iter().any(|word| word == token.text),
        }
    }

    /// The 2 of "2 cats" is no house, even if only the houses have a 2.
    fn check_bare_number<'t>(
        &self,
        words: Tokens<'t>,
        index: usize,
        row: &Row<'_>,
        near: &[&Token<'_>],
    ) -> Outcome<'t, ()> {
        let number = &words[index];
        let is_hinted =
            |noun: &Token<'_>| row.property.is_some_and(|own| is_suggested(own, &[noun]));
        if times_named(row, near) > 0
            || row.property == Some(Property::Year)
            || number.text.contains(' ')
        {
            return Ok(());
        }
        let counts_things = row.property.is_none_or(|own| {
            matches!(own, Property::Count | Property::Size | Property::Score | Property::Unknown)
        });
        let names_other_values = |word: &&Token<'_>| {
            word.rows.iter().any(|&other| self.setting.row(other).property.is_some())
        };
        let counted = words.get(index + 1).filter(|next| match next.class {
            Class::Name => is_plural(&next.word) || number.word == "one",
            Class::Open | Class::Kin => is_plural(&next.word) && !counts_things && !is_hinted(next),
            _ => false,
        });
        match counted.or(near
            .iter()
            .copied()
            .find(names_other_values)
            .and_then(|word| words.iter().find(|own| std::ptr::eq(*own, word))))
        {
            Some(noun) => {
                let message = format!(
                    "`{}` is in {}, but here it goes with `{}`",
                    number.text,
                    row.describe(),
                    noun.text
                );
                Err(Problem::meaning(number, message))
            }
            None => Ok(()),
        }
    }

    /// Fails unless the word at `index` can be left out of account.
    pub fn pass_over<'t>(&self, words: Tokens<'t>, index: usize) -> Outcome<'t, ()> {
        let token = &words[index];
        let previous = words[..index].last();
        let next = words.get(index + 1);
        let is_harmless = match token.class {
            Class::Open => return self.check_spelling(token),
            Class::Preposition => !self.changes_meaning(token, previous, next),
            Class::Kin => self.is_individual_itself(token, previous, next),
            Class::Determiner
            | Class::Auxiliary
            | Class::Possessive
            | Class::Adverb
            | Class::Verb => true,
            Class::Relative => true,
            // In "the trip where they saw it", nobody is meant.
            Class::Pronoun => {
                !token.is("he she they")
                    || previous.is_none_or(|word| word.class == Class::Relative)
            }
            Class::Logical | Class::Loaded | Class::Name | Class::Value => false,
        };
        match previous {
            _ if is_harmless => Ok(()),
            // The comparative before it is what is unknown.
            Some(word) if token.is("than") && word.is_content() => Err(Problem::unaccounted(word)),
            _ => Err(Problem::unaccounted(token)),
        }
    }

    /// "*about* $5", "*by* noon", "up *to* 3" and "sits *by* Ann".
    fn changes_meaning(
        &self,
        preposition: &Token<'_>,
        previous: Option<&Token<'_>>,
        next: Option<&Token<'_>>,
    ) -> bool {
        let value = next.filter(|next| next.class == Class::Value);
        let is_moment = |&symbol: &Symbol| {
            let row = self.setting.row_of(symbol);
            row.property == Some(Property::Year)
                || row.measure().is_some_and(|own| {
                    !matches!(own.notation, Notation::Number | Notation::Ordinal)
                })
        };
        let follows = |words: &str| previous.is_some_and(|word| word.is(words));
        let is_of_position = follows(
            "lives live lived sits sit sat stands stand stood seated sitting standing living",
        );
        match preposition.word.as_str() {
            "about" | "around" => value.is_some() || is_of_position,
            "by" => {
                value.is_some_and(|value| value.symbols.iter().any(is_moment)) || is_of_position
            }
            "to" => (value.is_some() && follows("up")) || follows("close closest used"),
            "up" | "down" | "off" | "along" => is_of_position,
            _ => false,
        }
    }

    /// "Ann's sister" is someone else, unless the rows say that sisters are what is matched.
    fn is_individual_itself(
        &self,
        kin: &Token<'_>,
        previous: Option<&Token<'_>>,
        next: Option<&Token<'_>>,
    ) -> bool {
        let has_owner = previous
            .is_some_and(|word| word.class == Class::Possessive || word.is("his her their"))
            || next.is_some_and(|word| word.is("of to with"));
        let is_plain_description =
            next.is_some_and(|word| word.is("with")) && !is_plural(&kin.word);
        !has_owner
            || is_plain_description
            || kin.is_attested
            || self.setting.rows.iter().any(|row| row.holds_kin)
    }

    /// A word that is nearly a symbol was most likely meant as one.
    fn check_spelling<'t>(&self, token: &Token<'t>) -> Outcome<'t, ()> {
        if token.is_attested || !self.setting.names.is_misspelt(&token.word) {
            return Ok(());
        }
        Err(Problem::at(token, Cause::NoSymbol))
    }
}

/// Fails if the verbs show that `words` are more than one phrase. Symbols are at `mentions`.
fn check_verbs<'t>(words: Tokens<'t>, mentions: &[usize], role: Role) -> Outcome<'t, ()> {
    let (Some(&first), Some(&last)) = (mentions.first(), mentions.last()) else { return Ok(()) };
    let is_new_clause = |index: usize| {
        let token = &words[index];
        let next = words.get(index + 1);
        let takes_object =
            next.is_some_and(|next| next.is_mention() || next.class == Class::Determiner);
        let is_modifier = token.word.ends_with("ing")
            || token.is("named called titled numbered aged")
            || words[index - 1].is("to the a an");
        let could_be_noun = !is_past(&token.word) && words[index - 1].class == Class::Preposition;
        token.is_verb()
            && !is_modifier
            && !could_be_noun
            && !mentions.contains(&index)
            && (token.is_finite() || takes_object)
    };
    // "She has the cat" is no noun phrase, though "the farm Michael will dust in May" is.
    let is_main_verb = |index: usize| {
        words[index].is_finite()
            && words[index].class == Class::Auxiliary
            && index > 0
            && !(words[index - 1].is_capitalised() && index > 1)
    };
    if role == Role::Noun && (words[0].is("he she they") || (0..first).any(is_main_verb)) {
        return Err(Problem::UNPARSED);
    }
    // In "where the horse is kept in May", the one verb comes after the first symbol.
    let has_verb_to_come = role == Role::Relative && !words[..first].iter().any(Token::is_verb);
    let allowed = if has_verb_to_come {
        (first..last).take_while(|&index| index == first || !words[index].is_mention()).count()
    } else {
        1
    };
    if (first + allowed..last).any(is_new_clause) {
        return Err(Problem::UNPARSED);
    }
    // "The cat is the animal", as in "the cat is the animal bought in May".
    let mut tail = words[last..]
        .iter()
        .skip_while(|token| !(token.is_finite() && token.class == Class::Auxiliary));
    if !has_verb_to_come && tail.any(|token| token.class == Class::Determiner) {
        return Err(Problem::UNPARSED);
    }
    // "Ben the dog", as in "Ann has the cat and Ben the dog".
    let is_gapped = |&index: &usize| index < last && words[index + 1].class == Class::Determiner;
    if role == Role::Noun && mentions.iter().any(is_gapped) {
        return Err(Problem::UNPARSED);
    }
    Ok(())
}
