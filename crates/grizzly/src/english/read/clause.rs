//! Clauses: a subject and its predicate. The grammar does not know every noun from every verb, so
//! it tries each place where the subject could end, and takes the result only if all agree.

use super::claim::{Claim, Reading};
use super::link::find_link;
use super::mention::{Mention, Role};
use super::noun::Nouns;
use super::predicate::polarity;
use super::problem::{Outcome, Problem};
use super::reader::{Attempts, Individual, Joiner, Reader};
use super::token::{Token, Tokens, before, trimmed};
use crate::english::lexicon::{Class, is_past, is_plural};

/// Their past tense is spelt as their plain form is.
const UNCHANGING_VERBS: &str = "cost put set hit cut read bet bid cast broadcast fit knit";

impl Reader<'_> {
    /// `topic` is whom a pronoun would stand for.
    pub fn clause<'t>(&self, words: Tokens<'t>, topic: Option<Individual>) -> Outcome<'t, Reading> {
        let words = trimmed(words);
        let mut attempts = Attempts::new();
        if let Some(reading) = self.of_them(words) {
            attempts.add(reading);
        }
        if let Some(reading) = self.existential(words) {
            attempts.add(reading);
        }
        for start in 1..words.len() {
            let (subject, predicate) = words.split_at(start);
            if can_meet(subject, predicate) {
                let subject = before("both|all|each", subject).unwrap_or(subject);
                let reading = self.subject_and_predicate(trimmed(subject), predicate, topic);
                attempts.add(reading.and_then(|reading| self.check_rows(reading, predicate)));
            }
        }
        self.settle(attempts)
    }

    fn subject_and_predicate<'t>(
        &self,
        subject: Tokens<'t>,
        words: Tokens<'t>,
        topic: Option<Individual>,
    ) -> Outcome<'t, Reading> {
        if let Some(reading) = self.collective(subject, words) {
            return reading;
        }
        if let [pronoun, nouns @ ..] = subject
            && (pronoun.is("he she they") && nouns.is_empty()
                || pronoun.is("his her their") && self.pass_over_all(nouns).is_ok())
        {
            let message = format!("it is not plain whom `{}` stands for", pronoun.text);
            return self.predicate(
                topic.ok_or(Problem::meaning(pronoun, message))?,
                subject,
                words,
            );
        }
        // "The man who has the cat and the hat is Ben" is about one man.
        let is_singular = words.iter().find(|token| token.is_verb()).is_some_and(|verb| {
            verb.is("is was has does") || (verb.class == Class::Verb && verb.is_finite())
        });
        let nouns = match self.nouns(subject) {
            Ok(list)
                if is_singular
                    && list.joiner == Joiner::And
                    && subject.iter().any(|token| token.class == Class::Relative)
                    && list.members.len() > 1 =>
            {
                self.noun(subject)?
            }
            Ok(nouns) => nouns,
            Err(problem) => {
                return self.inverted(subject, words).map_err(|other| problem.or_deeper(other));
            }
        };
        let Nouns { joiner, members, given } = nouns;
        let is_of_group = subject.iter().any(|token| token.group.is_some()) && members.len() > 1;
        if is_of_group && joiner == Joiner::Or && polarity(words).0 {
            return Err(Problem::meaning(
                &subject[0],
                "this may be said of one of the group or of all",
            ));
        }
        let readings = members.iter().map(|&member| self.predicate(member, subject, words));
        let mut reading =
            self.join(joiner, readings.collect::<Outcome<'t, _>>()?, subject.first())?;
        if joiner == Joiner::Nor && !is_of_group && are_individuals(&members, words) {
            reading = reading.map(|claim| with_distinct(claim, &members));
        }
        Ok(reading.granting(&given))
    }

    /// "The man who lives next to Ann drinks tea", whose subject has no symbol of its own, says that
    /// the tea drinker lives next to Ann.
    fn inverted<'t>(&self, subject: Tokens<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let relative = subject.iter().position(|token| token.class == Class::Relative);
        let description = match (relative, find_link(subject)) {
            (Some(relative), _) if self.pass_over_all(&subject[..relative]).is_ok() => {
                &subject[relative + 1..]
            }
            (_, Some((lead, ..)))
                if !lead.iter().any(|token| token.is_mention() || token.is_finite()) =>
            {
                subject
            }
            _ => return Err(Problem::UNPARSED),
        };
        if !description.iter().any(|token| token.class == Class::Logical) {
            return Err(Problem::UNPARSED);
        }
        self.check_verb_group(words)?;
        let [Mention::One(symbol)] = self.mentions(words, Role::Predicate, words)?[..] else {
            return Err(Problem::UNPARSED);
        };
        self.predicate(symbol.into(), &[], description)
    }

    /// Two symbols of one row are never one individual, so a reading that speaks of that is wrong.
    fn check_rows<'t>(&self, reading: Reading, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let shape = self.setting.puzzle.shape();
        let in_one_row =
            |claim: &Claim| matches!(*claim, Claim::Same(a, b) if shape.same_category(a, b));
        let (sets, _) = reading.split();
        let has_clash =
            sets.iter().any(|set| set.windows(2).any(|pair| shape.same_category(pair[0], pair[1])));
        if !has_clash && !reading.claim.has(&in_one_row) {
            return Ok(reading);
        }
        let place = words.iter().find(|token| token.class == Class::Verb).unwrap_or(&words[0]);
        let message =
            format!("`{}` would make one individual of two symbols of the same row", place.text);
        Err(Problem::meaning(place, message))
    }
}

/// Whether `subject` could end where it does, and `predicate` start.
fn can_meet(subject: Tokens<'_>, predicate: Tokens<'_>) -> bool {
    let Some(last) = subject.last() else { return false };
    let is_open_ended =
        matches!(last.class, Class::Determiner | Class::Relative | Class::Auxiliary)
            || last.is("to and or nor not");
    let mut rest = predicate
        .iter()
        .skip_while(|token| token.class == Class::Adverb || token.is("either neither never"));
    let Some(verb) = rest.next().filter(|_| !is_open_ended) else { return false };
    let is_tensed = is_past(&verb.word) || is_plural(&verb.word);
    let may_be_many =
        subject.iter().any(|token| token.is("and nor or they") || is_plural(&token.word))
            || (last.is_mention() && last.is_capitalised());
    // In "Ann spurns painted eggs", `spurns` is no part of the subject.
    let hides_verb = last.class == Class::Open
        && !last.is_attested
        && !last.is_capitalised()
        && (is_past(&last.word)
            || (subject.len() == 2 && subject[0].is_mention() && is_plural(&last.word)));
    // "The one with 2 drinks", but not "the one in house 2 drinks".
    let is_labelled = matches!(subject, [.., label, _] if !label.rows.is_empty());
    let counts_what_follows =
        last.count().is_some() && !is_labelled && !verb.rows.is_empty() && !is_past(&verb.word);
    match verb.class {
        Class::Auxiliary => !verb.is("be been being having"),
        _ if hides_verb || counts_what_follows => false,
        Class::Verb => {
            !verb.word.ends_with("ing") && (is_tensed || may_be_many || verb.is(UNCHANGING_VERBS))
                || verb.is("bring sing ring")
        }
        Class::Open => is_tensed && !verb.is_capitalised() || verb.may_be_plain,
        _ => verb.may_be_verb,
    }
}

/// Whether a list plainly names different individuals, and not things that one might have.
fn are_individuals(members: &[Individual], predicate: Tokens<'_>) -> bool {
    let complement =
        &predicate[predicate.iter().take_while(|token| token.class == Class::Auxiliary).count()..];
    let is_identity = predicate.iter().any(Token::is_copula)
        && complement
            .first()
            .is_some_and(|first| first.is_mention() || first.class == Class::Determiner)
        && complement.last().is_some_and(|last| last.class != Class::Possessive);
    is_identity || members.iter().all(|member| member.is_person)
}

/// In logic puzzles, "neither Ann nor the cook is the Dane" also says that Ann is not the cook.
fn with_distinct(claim: Claim, members: &[Individual]) -> Claim {
    let mut symbols = Vec::from_iter(members.iter().map(|member| member.symbol));
    let denied = |part: &Claim| match part {
        Claim::Not(inner) => {
            if let Claim::Same(_, object) = **inner {
                Some(object)
            } else {
                None
            }
        }
        _ => None,
    };
    let parts = claim.into_conjuncts();
    let object = parts.first().and_then(denied);
    if parts.len() == members.len()
        && object.is_some()
        && parts.iter().all(|part| denied(part) == object)
    {
        symbols.extend(object);
        return Claim::Different(symbols);
    }
    Claim::all([Claim::Different(symbols)].into_iter().chain(parts).collect())
}
