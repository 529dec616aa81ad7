//! Cuts a list into its items, and says how they are joined.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{map, opt, value};
use nom::sequence::terminated;

use super::link::bound;
use crate::english::lexicon::Class;
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::Joiner;
use crate::english::read::token::{Parsed, Token, Tokens, has, phrase, token_as, trimmed};
use crate::model::Relation;

pub(super) struct List<'t> {
    pub items: Vec<Tokens<'t>>,
    /// The words between them, other than commas.
    pub joints: Vec<&'t Token<'t>>,
}

impl<'t> List<'t> {
    /// Cuts `words` at commas and at `joints`, but not before a word that `continues` an item.
    pub fn of(words: Tokens<'t>, joints: &str, continues: impl Fn(&Token<'_>) -> bool) -> Self {
        let separates = |token: &&Token<'_>| token.is(", ;") || token.is(joints);
        let mut list = Self { items: Vec::new(), joints: Vec::new() };
        let mut start = 0;
        let mut index = 0;
        while index < words.len() {
            let item = &words[start..index];
            let gap = Vec::from_iter(words[index..].iter().take_while(separates));
            let end_of_gap = index + gap.len();
            let is_complete = !item.is_empty() && (has("and", item) || !has("between", item));
            // A clause that a comma opens runs to the next one.
            let is_in_aside =
                item.windows(2).any(|pair| pair[0].is(",") && pair[1].class == Class::Relative);
            let is_complete = is_complete && (!is_in_aside || gap.iter().any(|word| word.is(",")));
            let starts_item = words.get(end_of_gap).is_some_and(|next| !continues(next));
            if !gap.is_empty() && is_complete && starts_item {
                list.items.push(item);
                list.joints.extend(gap.iter().filter(|token| token.is(joints)));
                start = end_of_gap;
            }
            index = end_of_gap.max(index + 1);
        }
        list.items.push(trimmed(&words[start..]));
        list
    }

    /// How its items are joined, given the `quantifier` before it.
    pub fn joiner(&self, quantifier: Option<Joiner>) -> Outcome<'t, Joiner> {
        let Some(&last) = self.joints.last() else { return quantifier.ok_or(Problem::UNPARSED) };
        if let Some(other) = self.joints.iter().find(|joint| joint.word != last.word) {
            return Err(Problem::unaccounted(other));
        }
        match (quantifier, last.word.as_str()) {
            (None | Some(Joiner::And), "and") => Ok(Joiner::And),
            (None, "or") => Ok(Joiner::Or),
            (Some(Joiner::EitherOr), "or") => Ok(Joiner::EitherOr),
            (Some(joiner @ (Joiner::Nor | Joiner::Count(..))), _) => Ok(joiner),
            _ => Err(Problem::unaccounted(last)),
        }
    }
}

/// `neither`, `both`, `at least two of`.
pub(super) fn quantifier(input: Tokens<'_>) -> Parsed<'_, Joiner> {
    let counted = terminated((opt(bound), token_as(Token::count)), phrase("of"));
    alt((
        value(Joiner::Nor, alt((phrase("neither|none of"), phrase("neither")))),
        value(Joiner::EitherOr, phrase("either")),
        value(Joiner::And, alt((phrase("both|all|each of"), phrase("both")))),
        map(counted, |(bound, count)| Joiner::Count(bound.unwrap_or(Relation::Equal), count)),
    ))
    .parse(input)
}
