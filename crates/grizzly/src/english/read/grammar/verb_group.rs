//! The start of a predicate: its verbs, and any `not`.

use super::link::find_link;
use crate::english::lexicon::{Class, Degree, is_harmless_complement, is_past, is_plural};
use crate::english::read::problem::{Cause, Outcome, Problem};
use crate::english::read::reader::Reader;
use crate::english::read::token::{Token, Tokens};

/// Whether a predicate is denied, and its words after the `not`.
pub(super) fn polarity(words: Tokens<'_>) -> (bool, Tokens<'_>) {
    let is_helper = |word: &&Token<'_>| matches!(word.class, Class::Auxiliary | Class::Adverb);
    match &words[words.iter().take_while(is_helper).count()..] {
        [not, rest @ ..] if not.is("not never no") => (true, rest),
        // "Ann owns no cat", "Ann came no later than Ben".
        [verb, no, rest @ ..] if verb.class == Class::Verb && no.is("no") => {
            let is_denied = |next: &Token<'_>| {
                next.class == Class::Name
                    || (next.grade(Degree::Comparative).is_some() && !next.is("more less fewer"))
            };
            if rest.first().is_some_and(is_denied) { (true, rest) } else { (false, words) }
        }
        _ => (false, words),
    }
}

pub(super) fn is_negated(words: Tokens<'_>) -> bool {
    let (is_negated, _) = polarity(words);
    is_negated
}

/// The words of a predicate before its first noun phrase or link.
pub(super) fn verb_group(words: Tokens<'_>) -> Tokens<'_> {
    let is_in_group = |word: &&Token<'_>| {
        let is_proper_noun = word.class == Class::Open && word.is_capitalised();
        (word.is_content() && !is_proper_noun)
            || matches!(word.class, Class::Auxiliary | Class::Adverb)
            || word.is("not never")
    };
    &words[..words.iter().take_while(is_in_group).count()]
}

pub(super) fn starts_with_verb(words: Tokens<'_>) -> bool {
    let Some(first) = words.iter().find(|word| word.class != Class::Adverb) else { return false };
    // "house 3" starts with a noun, if a row has that name.
    let may_be_noun = !first.rows.is_empty() && !first.is_finite() && !is_past(&first.word);
    first.is("never") || (first.is_verb() && !may_be_noun)
}

impl Reader<'_> {
    /// Fails unless each word before the object is known, or is where it cannot matter. A verb that
    /// is not known could be one such as `shuns`.
    pub fn check_verb_group<'t>(&self, words: Tokens<'t>) -> Outcome<'t, ()> {
        let group = verb_group(words);
        let mut from_main_verb = group.iter().skip_while(|word| !word.is_content());
        if from_main_verb.any(|word| word.is("not never") || word.is_finite_auxiliary()) {
            return Err(Problem::UNPARSED);
        }
        let object = &words[group.len()..];
        for (index, word) in group.iter().enumerate() {
            if word.class != Class::Open || self.is_vouched_for(word) {
                continue;
            }
            let is_verb = is_in_place_of_verb(group, index);
            let is_noun_of_symbol = !is_verb && object.first().is_some_and(Token::is_mention);
            if is_noun_of_symbol
                || self.only_says_where(word, is_verb, object)
                || is_only_measured(&group[index + 1..], object)
            {
                continue;
            }
            let cause = match is_verb {
                true => Cause::UnknownVerb,
                false if object.iter().any(Token::is_mention) => Cause::Unaccounted,
                false => Cause::NoSymbol,
            };
            return Err(Problem::at(word, cause));
        }
        Ok(())
    }

    /// "Honeymooned in Paris", "takes lessons in judo", "is bound for Rome". Words of denial take
    /// other prepositions: "terrified of", "averse to", "barred from".
    fn only_says_where(&self, word: &Token<'_>, is_verb: bool, object: Tokens<'_>) -> bool {
        let Some(preposition) = object.first() else { return false };
        let has_proper_noun = object
            .iter()
            .any(|own| own.is_mention() && own.is_capitalised() && !self.is_name_of_person(own));
        let is_noun = !is_verb && is_plural(&word.word);
        (preposition.is("in at on for with during into") && !word.word.ends_with("ly"))
            || (preposition.is("by to") && has_proper_noun)
            || (is_noun && preposition.class == Class::Preposition)
    }

    fn is_vouched_for(&self, word: &Token<'_>) -> bool {
        word.is_attested
            || word.may_be_plain
            || word.grade(Degree::Plain).is_some()
            || is_harmless_complement(&word.word)
            || self.setting.usage.is_defining_verb(word)
    }
}

fn is_in_place_of_verb(group: Tokens<'_>, index: usize) -> bool {
    let has_ending = ["ed", "ing", "ly"].iter().any(|ending| group[index].word.ends_with(ending));
    has_ending || group[..index].last().is_none_or(|word| word.is("do does did will not never"))
}

/// Whether a verb has only a value or a comparison after it. Any verb is harmless in "Ann yodelled
/// 2 days before Ben", but not in "Ann shuns living next to Ben".
fn is_only_measured(rest_of_group: Tokens<'_>, object: Tokens<'_>) -> bool {
    let has_gerund = rest_of_group.iter().any(|word| word.is_verb() && word.word.ends_with("ing"));
    let has_infinitive = matches!(object, [to, verb, ..] if to.is("to") && verb.is_verb());
    let leads_on = |word: &&Token<'_>| {
        matches!(word.class, Class::Preposition | Class::Determiner | Class::Open)
            || word.is("either neither total")
    };
    let is_measured = object.iter().find(|word| !leads_on(word)).is_some_and(|next| {
        next.class == Class::Value || (next.class == Class::Logical && find_link(object).is_some())
    });
    is_measured && !has_gerund && !has_infinitive
}
