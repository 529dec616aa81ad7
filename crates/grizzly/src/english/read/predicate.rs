//! Predicates: what is said of one individual.

use super::claim::{Claim, Reading};
use super::comparison::Comparison;
use super::link::find_link;
use super::mention::{Mention, Role};
use super::noun::{List, Nouns, joiner_of, quantifier, split_list};
use super::problem::{Cause, Outcome, Problem};
use super::reader::{Attempts, Individual, Joiner, Reader};
use super::token::{Token, Tokens, after, around, has, position, trimmed};
use crate::english::lexicon::{Class, Degree, is_past, is_person_noun};

/// A predicate that is being read.
#[derive(Clone, Copy)]
struct Frame<'t> {
    subject: Individual,
    subject_words: Tokens<'t>,
    /// All its words, of which a rule may be reading only some.
    words: Tokens<'t>,
    is_negated: bool,
}

/// Whether a predicate is denied, and its words after the `not`.
pub(super) fn polarity(words: Tokens<'_>) -> (bool, Tokens<'_>) {
    let helpers = words
        .iter()
        .take_while(|token| matches!(token.class, Class::Auxiliary | Class::Adverb))
        .count();
    match &words[helpers..] {
        [not, rest @ ..] if not.is("not never no") => (true, rest),
        // "Ann owns no cat".
        [verb, no, rest @ ..]
            if verb.class == Class::Verb
                && no.is("no")
                && rest.first().is_some_and(|next| next.class == Class::Name) =>
        {
            (true, rest)
        }
        _ => (false, words),
    }
}

/// The words of a predicate before its first noun phrase or link.
fn verb_group(words: Tokens<'_>) -> Tokens<'_> {
    let is_in_group = |token: &Token<'_>| {
        token.is_content()
            || matches!(token.class, Class::Auxiliary | Class::Adverb)
            || token.is("not never")
    };
    &words[..words.iter().take_while(|token| is_in_group(token)).count()]
}

fn starts_with_verb(words: Tokens<'_>) -> bool {
    let mut rest = words.iter().skip_while(|token| token.class == Class::Adverb);
    rest.next().is_some_and(|first| {
        first.is("never")
            || (first.is_verb()
                && (first.rows.is_empty() || first.is_finite() || is_past(&first.word)))
    })
}

/// Whether it is only a noun phrase, which must borrow its verb from the item before it.
fn is_bare(words: Tokens<'_>) -> bool {
    let starts_with_preposition =
        words.first().is_some_and(|first| first.class == Class::Preposition);
    let starts_with_link =
        find_link(words).is_some_and(|(lead, ..)| !lead.iter().any(Token::is_mention));
    !starts_with_verb(words) && !starts_with_preposition && !starts_with_link
}

/// Whether `right` is a predicate of its own after `left`, out of reach of any `not` there.
fn stands_alone(left: Tokens<'_>, joint: &Token<'_>, right: Tokens<'_>) -> bool {
    let (is_denied, rest) = polarity(right);
    let has_link = find_link(left).is_some();
    let Some(first) = right.iter().find(|token| token.class != Class::Adverb) else { return false };
    if first.is("not") || joint.is("but yet") {
        return !(has_link && is_bare(if is_denied { rest } else { right }));
    }
    let is_tensed = first.is_finite()
        || first.is("never")
        || (is_past(&first.word) && has("do does did", left));
    starts_with_verb(right) && (is_tensed || !polarity(left).0)
}

impl Reader<'_> {
    pub fn predicate<'t>(
        &self,
        subject: Individual,
        subject_words: Tokens<'t>,
        words: Tokens<'t>,
    ) -> Outcome<'t, Reading> {
        let words = trimmed(words);
        let mut attempts = Attempts::new();
        attempts.add(self.single_predicate(subject, subject_words, words));
        for (index, joint) in
            words.iter().enumerate().filter(|(_, token)| token.is(", and but yet"))
        {
            let left = trimmed(&words[..index]);
            let right = &words[index + 1..];
            // After "lives left of Ben and", a pronoun could be Ben.
            let right =
                after("he|she|they", right).filter(|_| find_link(left).is_none()).unwrap_or(right);
            if !left.is_empty() && stands_alone(left, joint, right) {
                attempts.add(self.single_predicate(subject, subject_words, left).and_then(
                    |first| {
                        let second = self.predicate(subject, subject_words, right)?;
                        Ok(Reading::joined(vec![first, second], Claim::all))
                    },
                ));
            }
        }
        self.settle(attempts)
    }

    /// One with a single verb group, and so at most one `not`.
    fn single_predicate<'t>(
        &self,
        subject: Individual,
        subject_words: Tokens<'t>,
        words: Tokens<'t>,
    ) -> Outcome<'t, Reading> {
        self.spend()?;
        self.check_verb_group(words)?;
        let (is_negated, body) = polarity(words);
        let frame = Frame { subject, subject_words, words, is_negated };
        let mut attempts = Attempts::new();
        attempts.add(self.item(frame, body));
        if body.iter().any(|token| token.is("and or nor")) {
            attempts.add(self.alternatives(frame, body));
        }
        let reading = self.settle(attempts)?;
        Ok(if is_negated { reading.map(Claim::negated) } else { reading })
    }

    /// Fails unless each word before the object is known, or is where it cannot matter.
    pub fn check_verb_group<'t>(&self, words: Tokens<'t>) -> Outcome<'t, ()> {
        let group = verb_group(words);
        let main_verb = group.iter().position(|token| token.is_content());
        if group.iter().skip(main_verb.unwrap_or(group.len())).any(|token| {
            token.is("not never") || (token.class == Class::Auxiliary && token.is_finite())
        }) {
            return Err(Problem::UNPARSED);
        }
        let is_adjoining = words.get(group.len()).is_some_and(Token::is_mention);
        let is_skipped = |token: &&Token<'_>| {
            matches!(token.class, Class::Preposition | Class::Determiner | Class::Open)
                || token.is("either neither total")
        };
        let leads_to_value =
            words[group.len()..].iter().find(|token| !is_skipped(token)).is_some_and(|next| {
                next.class == Class::Value
                    || (next.class == Class::Logical && find_link(&words[group.len()..]).is_some())
            });
        for (index, token) in group
            .iter()
            .enumerate()
            .filter(|(_, token)| token.class == Class::Open && !token.may_be_plain)
        {
            let is_vouched_for = token.is_attested
                || token.is_capitalised()
                || self.setting.is_defining_verb(token)
                || token.grade(Degree::Plain).is_some();
            let looks_like_verb = index == 0
                || ["ed", "ing", "ly"].iter().any(|end| token.word.ends_with(end))
                || group[index - 1].is("do does did will not never");
            let governs_verb = group[index + 1..]
                .iter()
                .any(|later| later.class == Class::Verb && later.word.ends_with("ing"))
                || matches!(&words[group.len()..], [to, verb, ..] if to.is("to") && verb.is_verb());
            let is_harmless =
                (is_adjoining && !looks_like_verb) || (leads_to_value && !governs_verb);
            if !is_vouched_for && !is_harmless {
                return Err(Problem::at(
                    token,
                    if looks_like_verb {
                        Cause::UnknownVerb
                    } else if words.iter().any(Token::is_mention) {
                        Cause::Unaccounted
                    } else {
                        Cause::NoSymbol
                    },
                ));
            }
        }
        Ok(())
    }

    /// "either has the cat or drinks tea", "is in neither Paris nor Rome", "has the cat and the hat".
    fn alternatives<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let start = (0..words.len()).find(|&start| quantifier(&words[start..]).is_ok());
        let (rest, quantifier) = match start {
            Some(start) => {
                self.pass_over_all(&words[..start])?;
                let (rest, joiner) = quantifier(&words[start..]).map_err(|_| Problem::UNPARSED)?;
                (rest, Some(joiner))
            }
            None => (words, None),
        };
        let joiners = if has("or nor", rest) { "or nor" } else { "and" };
        let List { items, joiner: word } =
            split_list(rest, joiners, |token| token.class == Class::Relative);
        let place = word.ok_or(Problem::UNPARSED)?;
        let joiner = match quantifier {
            None if frame.is_negated && place.is("nor") => Joiner::Or,
            _ => joiner_of(quantifier, word)?,
        };
        let mut readings = Vec::new();
        for (index, &item) in items.iter().enumerate() {
            let earlier = index.checked_sub(1).map(|earlier| items[earlier]);
            readings.push(self.alternative(frame, item, earlier)?);
        }
        match joiner {
            Joiner::EitherOr if frame.is_negated => self.join(Joiner::Or, readings, Some(place)),
            Joiner::And if frame.is_negated && quantifier.is_none() => Err(self.negated_and(rest)),
            Joiner::Nor if frame.is_negated => Err(Problem::unaccounted(place)),
            _ => self.join(joiner, readings, Some(place)),
        }
    }

    fn alternative<'t>(
        &self,
        frame: Frame<'t>,
        item: Tokens<'t>,
        earlier: Option<Tokens<'t>>,
    ) -> Outcome<'t, Reading> {
        let Some(earlier) = earlier else {
            let is_whole = starts_with_verb(item) && !frame.is_negated;
            return if is_whole {
                self.single_predicate(frame.subject, frame.subject_words, item)
            } else {
                self.item(frame, item)
            };
        };
        // "…, nor does she drink tea".
        let item = after("is|was|does|did|will|has he|she|it|they", item)
            .filter(|_| frame.is_negated)
            .unwrap_or(item);
        // These share more than a verb: "left of Ann or Ben", "$1 or $2 more than Ben".
        let shares_link = find_link(earlier).is_some() && is_bare(item);
        let shares_amount = earlier.iter().any(|token| token.amount.is_some())
            && find_link(earlier).is_none()
            && find_link(item)
                .is_some_and(|(lead, link, _)| lead.is_empty() && link.amount.is_some());
        if shares_link
            || shares_amount
            || (frame.is_negated && item.first().is_some_and(Token::is_finite))
        {
            return Err(Problem::UNPARSED);
        }
        match starts_with_verb(item) || polarity(item).0 {
            true if frame.is_negated => {
                self.check_verb_group(item)?;
                self.item(Frame { words: item, ..frame }, item)
            }
            true => self.single_predicate(frame.subject, frame.subject_words, item),
            false => self.item(frame, item),
        }
    }

    /// A link to another individual, or else an attribute.
    fn item<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let linked = self.linked(frame, words);
        linked.or_else(|problem| {
            self.attribute(frame, words).map_err(|other| problem.or_deeper(other))
        })
    }

    fn linked<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let (lead, link, object) = find_link(words).ok_or(Problem::UNPARSED)?;
        // "Lives in the red house next to Ben" says two things. "Likes tea more than Ben" does not.
        let place = lead
            .iter()
            .position(Token::is_mention)
            .filter(|_| has("in on at", lead) && !frame.is_negated && !has("than as", words));
        let mut parts = Vec::new();
        match place {
            Some(_) => parts.push(self.attribute(frame, lead)?),
            None => self.pass_over_all(lead)?,
        }
        // An item of a list has the verbs of the whole predicate.
        let lead = if lead.is_empty() || place.is_some() { verb_group(frame.words) } else { lead };
        let comparison = Comparison { link, lead, sides: [frame.subject_words, object] };
        parts.push(self.compare(frame.subject.symbol, comparison, frame.is_negated)?);
        Ok(Reading::joined(parts, Claim::all))
    }

    /// Fails unless `words` say nothing that counts.
    pub fn pass_over_all<'t>(&self, words: Tokens<'t>) -> Outcome<'t, ()> {
        if words.iter().any(|token| token.is_mention()) {
            return Err(Problem::UNPARSED);
        }
        (0..words.len()).try_for_each(|index| self.pass_over(words, index))
    }

    /// "has the cat", "is the one who drinks tea", "is the same person as Ben".
    fn attribute<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        if let Some(reading) = self.sameness(frame, words) {
            return reading;
        }
        let subject = frame.subject.symbol;
        let own_verbs = if starts_with_verb(words) { words } else { frame.words };
        let verbs = verb_group(own_verbs);
        let start = if std::ptr::eq(own_verbs.as_ptr(), words.as_ptr()) { verbs.len() } else { 0 };
        let object = &words[start..];
        let is_copular = !verbs.iter().any(|verb| {
            verb.is_content()
                || (verb.class == Class::Auxiliary
                    && verb.is("has have had")
                    && !verbs.iter().any(Token::is_copula))
        });
        let is_complement =
            is_copular && object.first().is_some_and(|first| first.class != Class::Preposition);
        let check_people = || {
            if is_complement {
                Ok(())
            } else {
                self.check_is_not_between_people(frame.subject, verbs, object)
            }
        };

        let is_described = is_complement && object[0].is("the")
            || object.iter().any(|token| token.class == Class::Relative || token.is(","));
        if is_described && !object.iter().any(|token| token.may_be_plain) {
            self.pass_over_all(&words[..start])?;
            let Nouns { joiner, members, given } = self.noun(object)?;
            check_people()?;
            let claim = match joiner {
                Joiner::And if members.len() == 1 => Claim::Same(subject, members[0].symbol),
                Joiner::Or => {
                    Claim::among(subject, members.iter().map(|member| member.symbol).collect())
                }
                _ => return Err(Problem::UNPARSED),
            };
            return Ok(Reading { claim, given });
        }

        let context = [frame.subject_words, frame.words]
            .into_iter()
            .find(|&side| {
                side.iter().any(|token| {
                    !token.rows.is_empty() && !side.iter().any(|own| own.class == Class::Value)
                })
            })
            .filter(|_| !frame.words.iter().any(|token| !token.rows.is_empty()))
            .unwrap_or(frame.words);
        let claim = |mention| match mention {
            Mention::One(symbol) => Claim::Same(subject, symbol),
            Mention::OneOf(members) => Claim::among(subject, members),
        };
        let claims = Claim::all(
            self.mentions(words, Role::Predicate, context)?.into_iter().map(claim).collect(),
        );
        check_people()?;
        match claims {
            Claim::All(none) if none.is_empty() => {
                Err(Problem::no_symbol(if object.is_empty() { words } else { object }))
            }
            Claim::All(_) if frame.is_negated => {
                let place =
                    words.iter().rfind(|token| token.is_mention()).ok_or(Problem::UNPARSED)?;
                let options = vec![claims.clone(), Claim::Any(claims.into_conjuncts())];
                let message = "`not` may deny each symbol here, or only all of them together";
                Ok(self.choose(options, Some(place), |_| message.to_owned())?.into())
            }
            claim => Ok(claim.into()),
        }
    }

    /// "Ann visited the cat owner" does not say that she is the cat owner.
    fn check_is_not_between_people<'t>(
        &self,
        subject: Individual,
        verbs: Tokens<'t>,
        object: Tokens<'t>,
    ) -> Outcome<'t, ()> {
        let is_owner = object.iter().any(|token| token.class == Class::Possessive);
        let is_described = object.iter().any(|token| {
            !token.is_mention() && is_person_noun(&token.word) && token.rows.is_empty()
        });
        let is_named =
            subject.is_person && object.iter().any(|token| self.is_name_of_person(token));
        let preposition = object.first().filter(|first| first.class == Class::Preposition);
        let main_verb = verbs.iter().rfind(|token| token.is_content());
        let has_verb = |words| main_verb.is_some_and(|verb| verb.is(words));
        let says_same = has_verb("named called known")
            || (has_verb("go goes went") && preposition.is_some_and(|word| word.is("with")));
        let is_of_a_thing = !subject.is_person
            && (main_verb.is_none()
                || preposition.is_some_and(|word| word.is("by to"))
                || has_verb(
                    "lives live includes included contains contained houses holds features",
                ));
        if is_owner || says_same || !(is_named || is_described && !is_of_a_thing) {
            return Ok(());
        }
        let place = main_verb.or(preposition).or(verbs.last()).ok_or(Problem::UNPARSED)?;
        Err(Problem::meaning(
            place,
            format!("`{}` seems to link two people, and no row says how", place.text),
        ))
    }

    /// "is the same person as", "lives in a different house from".
    fn sameness<'t>(&self, frame: Frame<'t>, words: Tokens<'t>) -> Option<Outcome<'t, Reading>> {
        let marker = position("same different distinct", words)?;
        let is_same = words[marker].is("same");
        let (nouns, object) =
            around(if is_same { "as" } else { "from|than|to" }, &words[marker + 1..])?;
        let read = || {
            self.pass_over_all(&words[..marker])?;
            self.check_tells_individuals_apart(nouns)?;
            let Nouns { joiner, members, given } = self.nouns(object)?;
            if members.len() > 1 && (frame.is_negated || joiner != Joiner::And) {
                return Err(Problem::UNPARSED);
            }
            let same =
                members.iter().map(|member| Claim::Same(frame.subject.symbol, member.symbol));
            let claims = same.map(|claim| if is_same { claim } else { claim.negated() });
            Ok(Reading { claim: Claim::all(claims.collect()), given })
        };
        Some(read())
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
