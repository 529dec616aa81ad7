//! How far two individuals are from each other: "are neighbours", "are two houses apart", "there is
//! one house between".

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, value};
use nom::sequence::terminated;

use super::comparison::Comparison;
use super::extent::{Along, Operand};
use super::link::{Link, LinkKind, bound, gap};
use super::noun::Nouns;
use crate::english::lexicon::{Class, is_plural};
use crate::english::read::claim::{Claim, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::token::{
    Parsed, Token, Tokens, after, around, before, has, phrase, token_as, tokens_while,
};
use crate::model::Relation;

const ADJACENT: &str = "adjacent neighboring neighbouring consecutive adjoining";
const NEIGHBOURS: &str = "next beside neighbors neighbours side";

/// How many lie between two: `two houses`, `no one`.
#[derive(Clone, Copy)]
struct HeadCount<'t> {
    bound: Relation,
    count: usize,
    nouns: Tokens<'t>,
}

fn head_count(input: Tokens<'_>) -> Parsed<'_, HeadCount<'_>> {
    let none = alt((phrase("no one?"), phrase("nobody")));
    let count = alt((token_as(Token::count), value(1, phrase("a|an single?")), value(0, none)));
    let nouns = tokens_while(|word| {
        word.is_content() || word.class == Class::Auxiliary || word.is("in other")
    });
    map((opt(bound), count, nouns), |(bound, count, nouns)| HeadCount {
        bound: bound.unwrap_or(Relation::Equal),
        count,
        nouns,
    })
    .parse(input)
}

pub(super) fn says_neighbours(words: Tokens<'_>) -> bool {
    let is_mutual = around("each other", words).is_some() || has("another", words);
    let stands_last = words.last().is_some_and(|last| last.is("neighbors neighbours adjacent"));
    let is_of_plural = |pair: &[Token<'_>]| {
        pair[0].is(ADJACENT) && pair[1].is_content() && is_plural(&pair[1].word)
    };
    (is_mutual && has("next beside adjacent", words))
        || stands_last
        || words.windows(2).any(is_of_plural)
        || around("side by side", words).is_some()
}

pub(super) fn says_distance(words: Tokens<'_>) -> bool {
    (has("apart separated", words) && !has("from", words))
        || around("between them", words).is_some()
}

impl Reader<'_> {
    pub fn neighbours<'t>(&self, pair: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let is_marker = |word: &Token<'_>| word.is(ADJACENT) || word.is(NEIGHBOURS);
        let is_own = |word: &Token<'_>| {
            is_marker(word)
                || word.is("directly immediately right each other another by")
                || word.word == "one"
        };
        for index in (0..words.len()).filter(|&index| !is_own(&words[index])) {
            self.pass_over(words, index)?;
        }
        let place = words.iter().find(|word| is_marker(word)).ok_or(Problem::UNPARSED)?;
        self.apart(pair, words, Link::new(LinkKind::Near, place), None)
    }

    /// It may say the same in two ways: "are two houses apart, with one between them".
    pub fn at_a_distance<'t>(&self, pair: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let parts = words.split(|word| word.is(",")).map(|part| self.one_distance(pair, part));
        Ok(Reading::joined(parts.collect::<Outcome<'t, _>>()?, Claim::all))
    }

    fn one_distance<'t>(&self, pair: &Nouns, words: Tokens<'t>) -> Outcome<'t, Reading> {
        for start in 0..words.len() {
            let (lead, rest) = words.split_at(start);
            if let Ok(([], gap)) = terminated(gap, phrase("apart")).parse(rest) {
                self.pass_over_all(lead)?;
                let link = Link::new(LinkKind::Near, &words[words.len() - 1]).with_gap(gap);
                return self.apart(pair, lead, link, None);
            }
            let separated = before("separated by", lead);
            if let Some(counted) = before("in? between them", rest).or(separated.and(Some(rest)))
                && let Ok(([], count)) = head_count(counted)
            {
                self.pass_over_all(separated.unwrap_or(lead))?;
                return self.with_between(pair, lead, &counted[0], count);
            }
        }
        Err(Problem::UNPARSED)
    }

    /// "There are two houses between Ann and Ben", "Nobody sits between Ann and Ben".
    pub fn count_between<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let there = after("there is|are|was|were", words);
        let (counted, ends) =
            around("in? between", there.unwrap_or(words)).ok_or(Problem::UNPARSED)?;
        let Ok(([], count)) = head_count(counted) else { return Err(Problem::UNPARSED) };
        // "A man sits between them" does not say that he is the only one.
        if there.is_none() && counted[0].is("a an") {
            return Err(Problem::UNPARSED);
        }
        let pair = self.all_of(ends)?;
        Ok(self.with_between(&pair, &[], &counted[0], count)?.granting(&pair.given))
    }

    fn with_between<'t>(
        &self,
        pair: &Nouns,
        lead: Tokens<'t>,
        place: &'t Token<'t>,
        between: HeadCount<'t>,
    ) -> Outcome<'t, Reading> {
        let link = Link { bound: between.bound, ..Link::new(LinkKind::Near, place) };
        self.apart(
            pair,
            lead,
            link.with_nouns(between.nouns),
            Some(between.count.saturating_add(1)),
        )
    }

    /// `steps` is how many entries apart they are, unless the link says.
    fn apart<'t>(
        &self,
        pair: &Nouns,
        lead: Tokens<'t>,
        link: Link<'t>,
        steps: Option<usize>,
    ) -> Outcome<'t, Reading> {
        let place = link.place;
        let [a, b] = pair.symbols()[..] else { return Err(Problem::unaccounted(place)) };
        let comparison = Comparison { link, subject: &[], lead, object: &[] };
        let along = Along { reader: self, row: self.axis(&comparison.evidence())?.row, place };
        let extent = match steps {
            Some(count) => along.steps(comparison.link.bound, count)?,
            None => comparison.extent(&along)?,
        };
        along.apart([a, b].map(Operand::Symbol), extent).map(Reading::from)
    }
}
