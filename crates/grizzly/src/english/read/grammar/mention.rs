//! Reads a stretch of words that has no logic of its own, for the symbols that it mentions.

use super::extreme::{Extreme, extreme};
use super::shape::{Role, is_one_phrase};
use crate::english::lexicon::{Class, Property, is_past, is_person_noun, is_plural};
use crate::english::read::axis::{is_suggested, keep_best, times_named};
use crate::english::read::claim::Claim;
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::setting::Row;
use crate::english::read::token::{Token, Tokens, around};
use crate::model::Symbol;

/// So many words on each side of a number may say what it counts: "2 *Olympic gold medals*".
const NOUN_REACH: usize = 3;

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

    /// Whether a number only belongs to the story: "ran the *100-metre* dash", where no row is of lengths.
    fn is_idle_number(&self, words: Tokens<'_>, index: usize) -> bool {
        let number = &words[index];
        let could_be_a_value = self.setting.rows.iter().any(|row| row.value_of(number).is_some());
        let is_a_gap = words
            .get(index + 1)
            .is_some_and(|next| next.is("from") || next.class == Class::Logical);
        let is_foreign = (number.has_unit() && !could_be_a_value)
            || ((number.is_attested || number.text.ends_with('K'))
                && number.text.contains(char::is_alphabetic)
                && !number.has_unit());
        number.class == Class::Value && number.symbols.is_empty() && is_foreign && !is_a_gap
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

    fn mention<'t>(
        &self,
        words: Tokens<'t>,
        index: usize,
        context: Tokens<'t>,
    ) -> Outcome<'t, Mention> {
        let token = &words[index];
        if token.symbols.is_empty() {
            let group =
                &self.setting.puzzle.groups[token.group.ok_or_else(|| not_in_any_row(token))?];
            return Ok(Mention::OneOf(group.members.clone()));
        }
        let near = nouns_near(words, index);
        let symbols = self.likeliest(token, &near, context);
        let symbol = self.choose(symbols, Some(token), |symbols| {
            let rows = symbols.iter().map(|&symbol| self.setting.row_of(symbol).describe());
            format!("`{}` could be of {}", token.text, Vec::from_iter(rows).join(" or "))
        })?;
        if token.count().is_some() {
            self.check_bare_number(
                token,
                words.get(index + 1),
                self.setting.row_of(symbol),
                &near,
            )?;
        }
        Ok(Mention::One(symbol))
    }

    /// Those of the token's symbols that the words round it leave.
    fn likeliest(
        &self,
        token: &Token<'_>,
        near: &[&Token<'_>],
        context: Tokens<'_>,
    ) -> Vec<Symbol> {
        let wider = Vec::from_iter(context);
        let says_age = near.iter().any(|word| word.is("old aged"));
        let is_written_alike = |row: &Row<'_>| match token.amount {
            Some(amount) if amount.has_unit() => row.converts(&amount),
            _ => row.category.words.iter().any(|word| word == token.text),
        };
        let row = |&symbol: &Symbol| self.setting.row_of(symbol);
        let mut symbols = token.symbols.clone();
        keep_best(&mut symbols, |symbol| times_named(row(symbol), near));
        keep_best(&mut symbols, |symbol| says_age && row(symbol).property == Some(Property::Age));
        keep_best(&mut symbols, |symbol| is_suggested(row(symbol), near));
        keep_best(&mut symbols, |symbol| times_named(row(symbol), &wider));
        keep_best(&mut symbols, |symbol| is_written_alike(row(symbol)));
        keep_best(&mut symbols, |symbol| self.times_used(row(symbol), near) > 0);
        symbols
    }

    /// The 2 of "2 cats" is no house, even if only the houses have a 2.
    fn check_bare_number<'t>(
        &self,
        number: &Token<'t>,
        next: Option<&Token<'t>>,
        row: &Row<'_>,
        near: &[&Token<'t>],
    ) -> Outcome<'t, ()> {
        let has_label = number.text.contains(' ');
        if has_label || times_named(row, near) > 0 || row.property == Some(Property::Year) {
            return Ok(());
        }
        let counts_things = row.property.is_none_or(|own| {
            matches!(own, Property::Count | Property::Size | Property::Score | Property::Unknown)
        });
        let counted = next.filter(|noun| match noun.class {
            Class::Name => is_plural(&noun.word) || number.word == "one",
            Class::Open | Class::Kin => {
                is_plural(&noun.word) && !counts_things && !is_suggested(row, &[noun])
            }
            _ => false,
        });
        let of_other_row =
            near.iter().copied().find(|noun| self.setting.any_is_ordered(&noun.rows));
        let Some(noun) = counted.or(of_other_row) else { return Ok(()) };
        let row = row.describe();
        let message =
            format!("`{}` is in {row}, but here it goes with `{}`", number.text, noun.text);
        Err(Problem::meaning(number, message))
    }
}

/// The words that touch the one at `index`, and may say what it is a number of.
fn nouns_near<'t>(words: Tokens<'t>, index: usize) -> Vec<&'t Token<'t>> {
    let after = words[index + 1..].iter().take(NOUN_REACH);
    let before = words[..index].iter().rev().take(NOUN_REACH);
    let following = after.take_while(|word| word.is_content() || word.is("of in more fewer"));
    let preceding = before.take_while(|word| word.is_content() || word.is("of"));
    following.chain(preceding).collect()
}

fn not_in_any_row<'t>(value: &Token<'t>) -> Problem<'t> {
    Problem::meaning(value, format!("`{}` is in no row", value.text))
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
