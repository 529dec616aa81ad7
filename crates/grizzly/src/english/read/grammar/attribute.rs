//! Predicates that say what an individual has or is.

use super::noun::Nouns;
use super::shape::Role;
use super::verb_group::{starts_with_verb, verb_group};
use crate::english::lexicon::{Class, is_person_noun, is_title};
use crate::english::read::claim::{Claim, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::{Individual, Joiner, Reader};
use crate::english::read::token::{Token, Tokens, around, has, position};

/// A predicate that is being read.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'t> {
    pub subject: Individual,
    pub subject_words: Tokens<'t>,
    /// All its words, of which a rule may be reading only some.
    pub words: Tokens<'t>,
    pub is_negated: bool,
}

impl<'t> Frame<'t> {
    /// The words that may say which row a number is of: "has 2 or 3 *medals*", "Ann's *age* is 3".
    fn context(&self) -> Tokens<'t> {
        let names_row = |words: Tokens<'_>| words.iter().any(|word| !word.rows.is_empty());
        let has_own_value = self.subject_words.iter().any(|word| word.class == Class::Value);
        let is_in_subject =
            names_row(self.subject_words) && !has_own_value && !names_row(self.words);
        if is_in_subject { self.subject_words } else { self.words }
    }
}

impl Reader<'_> {
    /// "has the cat", "is the one who drinks tea", "is the same person as Ben".
    pub fn attribute<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        if let Some(marker) = position("same different distinct", words) {
            return self.sameness(frame, words, marker);
        }
        // An item of a list may have no verb of its own.
        let has_verbs =
            starts_with_verb(words) || std::ptr::eq(words.as_ptr(), frame.words.as_ptr());
        let verbs = verb_group(if has_verbs { words } else { frame.words });
        let (own_verbs, object) = words.split_at(if has_verbs { verbs.len() } else { 0 });
        let is_complement = is_copular(verbs)
            && object.first().is_some_and(|first| first.class != Class::Preposition);
        let has_clause = object.iter().any(|word| word.class == Class::Relative || word.is(","));
        let is_description =
            has_clause || (is_complement && (object[0].is("the") || is_title(&object[0].word)));

        let reading = if is_description && !object.iter().any(|word| word.may_be_plain) {
            self.pass_over_all(own_verbs)?;
            self.identity(frame.subject, object)?
        } else {
            self.possession(frame, words, object)?.into()
        };
        if !is_complement {
            self.check_is_not_between_people(frame.subject, verbs, object)?;
        }
        Ok(reading)
    }

    /// That the subject is the one whom `object` describes.
    fn identity<'t>(&self, subject: Individual, object: Tokens<'t>) -> Outcome<'t, Reading> {
        let described = self.noun(object)?;
        let claim = match (described.joiner, &described.symbols()[..]) {
            (Joiner::And, &[only]) => Claim::Same(subject.symbol, only),
            (Joiner::Or, members) => Claim::among(subject.symbol, members.to_vec()),
            _ => return Err(Problem::UNPARSED),
        };
        Ok(Reading { claim, given: described.given })
    }

    /// That the subject has each symbol in `words`.
    fn possession<'t>(
        &self,
        frame: Frame<'t>,
        words: Tokens<'t>,
        object: Tokens<'t>,
    ) -> Outcome<'t, Claim> {
        let mentions = self.mentions(words, Role::Predicate, frame.context())?;
        if mentions.is_empty() {
            return Err(Problem::no_symbol(if object.is_empty() { words } else { object }));
        }
        let claim =
            Claim::all(mentions.into_iter().map(|own| own.said_of(frame.subject.symbol)).collect());
        let Claim::All(parts) = &claim else { return Ok(claim) };
        if !frame.is_negated {
            return Ok(claim);
        }
        let options = vec![claim.clone(), Claim::Any(parts.clone())];
        self.choose(options, words.iter().rfind(|word| word.is_mention()), |_| {
            "`not` may deny each symbol here, or only all of them together".to_owned()
        })
    }

    /// "Ann visited the cat owner" does not say that she is the cat owner.
    fn check_is_not_between_people<'t>(
        &self,
        subject: Individual,
        verbs: Tokens<'t>,
        object: Tokens<'t>,
    ) -> Outcome<'t, ()> {
        let preposition = object.first().filter(|first| first.class == Class::Preposition);
        let main_verb = verbs.iter().rfind(|word| word.is_content());
        let has_verb = |words| main_verb.is_some_and(|verb| verb.is(words));
        let has_preposition = |words| preposition.is_some_and(|word| word.is(words));
        let says_same = (has_verb("named called known") && verbs.iter().any(Token::is_copula))
            || (has_verb("go goes went") && preposition.is_none_or(|word| word.is("with")));
        // "Tea is drunk by the cat owner", "The red house holds the cat owner".
        let could_be_of_a_thing = main_verb.is_none()
            || has_preposition("by to")
            || has_verb("lives live includes included contains contained houses holds features");

        let describes_person = |word: &Token<'_>| {
            !word.is_mention() && is_person_noun(&word.word) && word.rows.is_empty()
        };
        let links_people = match subject.is_person {
            true => {
                object.iter().any(|word| describes_person(word) || self.is_name_of_person(word))
            }
            false => object.iter().any(describes_person) && !could_be_of_a_thing,
        };
        // "The Lions played the team that Ott coaches".
        let own_row = self.setting.row_of(subject.symbol).id;
        let is_of_own_kind = match object {
            [article, noun, next, ..] => {
                article.is("the") && noun.rows.contains(&own_row) && !next.is_mention()
            }
            _ => false,
        };
        if !(links_people || is_of_own_kind) || says_same || has("'s", object) {
            return Ok(());
        }
        let place = main_verb.or(preposition).or(verbs.last()).ok_or(Problem::UNPARSED)?;
        let message = format!("`{}` seems to link two people, and no row says how", place.text);
        Err(Problem::meaning(place, message))
    }

    /// "is the same person as", "lives in a different house from". `marker` is where it says which.
    fn sameness<'t>(
        &self,
        frame: Frame<'t>,
        words: Tokens<'t>,
        marker: usize,
    ) -> Outcome<'t, Reading> {
        let is_same = words[marker].is("same");
        let sides = around(if is_same { "as" } else { "from|than|to" }, &words[marker + 1..]);
        let (nouns, object) = sides.ok_or(Problem::unaccounted(&words[marker]))?;
        self.pass_over_all(&words[..marker])?;
        self.check_tells_individuals_apart(nouns)?;
        let Nouns { joiner, members, given } = self.nouns(object)?;
        if members.len() > 1 && (frame.is_negated || joiner != Joiner::And) {
            return Err(Problem::UNPARSED);
        }
        let same = members.iter().map(|member| Claim::Same(frame.subject.symbol, member.symbol));
        let claims = same.map(|claim| if is_same { claim } else { claim.negated() });
        Ok(Reading { claim: Claim::all(claims.collect()), given })
    }

    /// Two who have the same house are one, but not two of the same sex.
    pub fn check_tells_individuals_apart<'t>(&self, nouns: Tokens<'t>) -> Outcome<'t, ()> {
        self.pass_over_all(nouns)?;
        let is_unique = |noun: &Token<'_>| {
            !noun.rows.is_empty()
                || noun.is("person people one ones individual individuals column columns")
        };
        match nouns.last() {
            Some(noun) if !nouns.iter().any(is_unique) => {
                Err(Problem::meaning(noun, format!("no row is named `{}`", noun.text)))
            }
            _ => Ok(()),
        }
    }
}

/// Whether the verbs are only such as `is` or `has been`.
pub(super) fn is_copular(verbs: Tokens<'_>) -> bool {
    let owns = has("has have had", verbs) && !verbs.iter().any(Token::is_copula);
    !owns && !verbs.iter().any(Token::is_content)
}
