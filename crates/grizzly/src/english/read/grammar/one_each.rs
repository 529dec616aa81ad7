//! Sentences that share predicates out among a list: "Of Ann and Ben, one has the cat and the other
//! drinks tea", "…, in some order".

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, peek, value};
use nom::sequence::terminated;

use super::link::{bound, find_link};
use super::list::List;
use super::noun::Nouns;
use super::verb_group::is_negated;
use crate::english::lexicon::Class;
use crate::english::read::claim::{Claim, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::{Attempts, Joiner, Reader};
use crate::english::read::token::{
    Parsed, Token, Tokens, after, around, before, phrase, token_as, trimmed,
};
use crate::model::{Relation, Symbol};

/// Where predicates are more than single symbols, each order is written out. Four have 24.
const MOST_PERMUTED: usize = 4;

const EXACTLY_ONE: Joiner = Joiner::Count(Relation::Equal, 1);

/// `words` less "in some order" at their end or after their verbs, if that is there.
pub(super) fn without_any_order(words: Tokens<'_>) -> Option<Tokens<'_>> {
    let patterns =
        ["in some|either|any|no particular? order", "but? not necessarily in that order"];
    let verbs = words.iter().take_while(|word| word.is_verb()).count();
    patterns.into_iter().find_map(|pattern| {
        before(pattern, words).or_else(|| after(pattern, trimmed(&words[verbs..])).map(trimmed))
    })
}

impl Reader<'_> {
    /// "are Ann and Ben, in some order", "have the cat and the dog respectively".
    pub fn matched<'t>(&self, list: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let in_order = before("respectively", words);
        let words = in_order.or(without_any_order(words)).ok_or(Problem::UNPARSED)?;
        let predicates = List::of(words, "and", |word| word.class == Class::Relative).items;
        if predicates.len() != list.members.len() || has_elided_logic(&predicates) {
            return Err(Problem::UNPARSED);
        }
        if in_order.is_none() {
            return self.one_each(list, &predicates);
        }
        let pairs = list.members.iter().zip(predicates);
        let readings = pairs.map(|(&member, words)| self.predicate(member, &[], words));
        Ok(Reading::joined(readings.collect::<Outcome<'t, _>>()?, Claim::all))
    }

    /// "Of Ann and Ben, one…", or "One of Ann and Ben has the cat and the other…".
    pub fn of_them<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let starts_with_one = words.first().is_some_and(|first| first.word == "one")
            && around("the other", words).is_some();
        let words = &words[usize::from(starts_with_one)..];
        let rest = after("out? of|between|among|amongst", words).ok_or(Problem::UNPARSED)?;
        let mut attempts = Attempts::new();
        for start in 1..rest.len() {
            let (names, said) = rest.split_at(start);
            let quantified = match starts_with_one {
                true => said[0].is_verb().then_some((said, EXACTLY_ONE)),
                false => {
                    how_many(said).ok().filter(|_| can_start_after(&names[start - 1], &said[0]))
                }
            };
            if let Some((predicates, joiner)) = quantified {
                attempts.add(self.all_of(names).and_then(|list| {
                    Ok(self.said_of_them(&list, joiner, predicates)?.granting(&list.given))
                }));
            }
        }
        self.settle(attempts)
    }

    /// `joiner` says of how many `words` are true.
    fn said_of_them<'t>(
        &self,
        list: &Nouns,
        joiner: Joiner,
        words: Tokens<'t>,
    ) -> Outcome<'t, Reading> {
        let predicates = split_at_subjects(words);
        if predicates.len() > 1 {
            let is_one_each = predicates.len() == list.members.len() && joiner == EXACTLY_ONE;
            if !is_one_each || has_elided_logic(&predicates) {
                return Err(Problem::UNPARSED);
            }
            return self.one_each(list, &predicates);
        }
        // "Of these, at most one person fits two or more".
        if let (Joiner::Count(Relation::AtMost, 1), Some([noun, _, two])) =
            (joiner, before("or more", words))
            && noun.is("person column")
            && two.count() == Some(2)
        {
            return Ok(Claim::AtMostOneShared(list.symbols()).into());
        }
        let readings = list.members.iter().map(|&member| self.predicate(member, &[], words));
        self.join(joiner, readings.collect::<Outcome<'t, _>>()?, None)
    }

    /// That the members of `list` differ, and that each has its own one of `predicates`.
    fn one_each<'t>(&self, list: &Nouns, predicates: &[Tokens<'t>]) -> Outcome<'t, Reading> {
        let mut given = Vec::new();
        let mut table: Vec<Vec<Claim>> = Vec::new();
        for &member in &list.members {
            let readings = predicates.iter().map(|words| self.predicate(member, &[], words));
            let (claims, granted) = Reading::unzip(readings.collect::<Outcome<'t, _>>()?);
            table.push(claims);
            given.extend(granted);
        }
        let subjects = list.symbols();
        let objects: Option<Vec<Symbol>> =
            table[0].iter().map(|claim| Some(claim.pair()?[1])).collect();
        let mut parts = vec![Claim::Different(subjects.clone())];
        match (&subjects[..], objects.as_deref()) {
            (&[a, b], Some(&[c, d])) => parts = vec![Claim::Paired([a, b, c, d])],
            (_, Some(objects)) => {
                parts.push(Claim::Different(objects.to_vec()));
                parts.extend(objects.iter().map(|&object| Claim::among(object, subjects.clone())));
            }
            _ if subjects.len() <= MOST_PERMUTED => {
                parts.push(in_some_order(&table, &Vec::from_iter(0..subjects.len())));
            }
            _ => return Err(Problem::UNPARSED),
        }
        Ok(Reading { claim: Claim::all(parts), given })
    }
}

/// "One is older than Cy and the other Di" leaves out more than a verb.
fn has_elided_logic(predicates: &[Tokens<'_>]) -> bool {
    let has_logic = |words: &Tokens<'_>| find_link(words).is_some() || is_negated(words);
    let has_verb = |words: &Tokens<'_>| words.first().is_some_and(Token::is_verb);
    predicates.iter().any(has_logic) && !predicates.iter().all(has_verb)
}

/// That each line of `table` has one of the `columns` true, and no two the same.
fn in_some_order(table: &[Vec<Claim>], columns: &[usize]) -> Claim {
    let Some((line, others)) = table.split_first() else { return Claim::All(Vec::new()) };
    let taking = |&column: &usize| {
        let left = Vec::from_iter(columns.iter().copied().filter(|&other| other != column));
        Claim::all(vec![line[column].clone(), in_some_order(others, &left)])
    };
    Claim::any(columns.iter().map(taking).collect())
}

/// Whether the list may end at `last`. Before `one`, people often leave the comma out.
fn can_start_after(last: &Token<'_>, next: &Token<'_>) -> bool {
    last.is(",") || (next.word == "one" && !last.is("the most least exactly only just"))
}

/// `one`, `at most two of them`, `neither`.
fn how_many(input: Tokens<'_>) -> Parsed<'_, Joiner> {
    let counted = (opt(bound), token_as(Token::count));
    let joiner = alt((
        value(Joiner::Nor, phrase("neither|none one?")),
        value(Joiner::And, phrase("both|all")),
        map(counted, |(bound, count)| Joiner::Count(bound.unwrap_or(Relation::Equal), count)),
    ));
    terminated(joiner, opt(phrase("of them"))).parse(input)
}

/// The predicates in "has the cat, one drinks tea, and the other is Ben".
fn split_at_subjects(mut words: Tokens<'_>) -> Vec<Tokens<'_>> {
    let mut predicates = Vec::new();
    while let Some((end, rest)) =
        (1..words.len()).find_map(|end| Some((end, next_subject(&words[end..]).ok()?.0)))
    {
        predicates.push(&words[..end]);
        words = rest;
    }
    predicates.push(words);
    predicates
}

/// `, one`, `and the other`.
fn next_subject(input: Tokens<'_>) -> Parsed<'_, ()> {
    let joint = alt((phrase(",|; and|but|while|whereas?"), phrase("and|but|while|whereas")));
    let third = (
        phrase("the"),
        token_as(|word| (word.word == "third").then_some(())),
        peek(token_as(|word| word.is_verb().then_some(()))),
    );
    let subject = alt((phrase("the other one?"), phrase("another|one"), value((), third)));
    value((), (joint, subject)).parse(input)
}
