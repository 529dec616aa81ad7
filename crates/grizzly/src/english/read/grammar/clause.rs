//! Clauses: a subject and its predicate. The lexicon does not know every noun from every verb, so
//! each place where the subject could end is tried.

use super::link::find_link;
use super::mention::Mention;
use super::noun::Nouns;
use super::shape::Role;
use super::verb_group::is_negated;
use crate::english::lexicon::{Class, is_past, is_plural};
use crate::english::read::claim::{Claim, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::{Attempts, Individual, Joiner, Reader};
use crate::english::read::token::{Token, Tokens, before, has, trimmed};

use crate::model::Symbol;

/// Their past tense is spelt as their plain form is.
const UNCHANGING_VERBS: &str = "cost put set hit cut read bet bid cast broadcast fit knit";

impl Reader<'_> {
    /// `topic` is whom a pronoun would stand for.
    pub fn clause<'t>(&self, words: Tokens<'t>, topic: Option<Individual>) -> Outcome<'t, Reading> {
        self.spend()?;
        let words = trimmed(words);
        let mut attempts = Attempts::new();
        for special_form in [Self::of_them, Self::count_between, Self::census, Self::roll_call] {
            attempts.add(special_form(self, words));
        }
        for start in 1..words.len() {
            let (subject, predicate) = words.split_at(start);
            if can_meet(subject, predicate) && !self.is_noun_of_number(subject, predicate) {
                let subject = trimmed(before("both|all|each", subject).unwrap_or(subject));
                let reading = self.subject_and_predicate(subject, predicate, topic);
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
        if let Some(pronoun) = self.pronoun_in(subject) {
            let message = format!("it is not plain whom `{}` stands for", pronoun.text);
            return self.predicate(
                topic.ok_or(Problem::meaning(pronoun, message))?,
                subject,
                words,
            );
        }
        let Nouns { joiner, members, given } = match self.subject(subject, words) {
            Ok(nouns) => nouns,
            Err(problem) => {
                return self.inverted(subject, words).map_err(|other| problem.or_deeper(other));
            }
        };
        let is_of_group = members.len() > 1 && subject.iter().any(|word| word.group.is_some());
        if is_of_group && joiner == Joiner::Or && is_negated(words) {
            return Err(Problem::meaning(
                &subject[0],
                "this may be said of one of the group or of all",
            ));
        }
        let readings = members.iter().map(|&member| self.predicate(member, subject, words));
        let mut reading =
            self.join(joiner, readings.collect::<Outcome<'t, _>>()?, subject.first())?;
        if joiner == Joiner::And && merges_people(&reading, &members) {
            return Err(Problem::meaning(
                &words[0],
                "this would make two people one, as only one can have each symbol",
            ));
        }
        if joiner == Joiner::Nor && !is_of_group && are_individuals(&members, words) {
            reading = reading.map(|claim| with_distinct(claim, &members));
        }
        Ok(reading.granting(&given))
    }

    /// "2 wins" is one phrase, where `wins` is the row of that 2.
    fn is_noun_of_number(&self, subject: Tokens<'_>, predicate: Tokens<'_>) -> bool {
        let ([.., number], [noun, ..]) = (subject, predicate) else { return false };
        let mut rows = number.symbols.iter().map(|&symbol| self.setting.row_of(symbol).id);
        number.count().is_some() && !is_past(&noun.word) && rows.any(|row| noun.rows.contains(&row))
    }

    /// The first word of a subject such as "she" or "her pet".
    fn pronoun_in<'t>(&self, subject: Tokens<'t>) -> Option<&'t Token<'t>> {
        let (first, nouns) = subject.split_first()?;
        let is_alone = first.is("he she they") && nouns.is_empty();
        let is_owner = first.is("his her their") && self.pass_over_all(subject).is_ok();
        (is_alone || is_owner).then_some(first)
    }

    /// "The man who has the cat and the hat is Ben" is about one man, as its verb shows.
    fn subject<'t>(&self, words: Tokens<'t>, predicate: Tokens<'t>) -> Outcome<'t, Nouns> {
        let nouns = self.nouns(words)?;
        let verb = predicate.iter().find(|word| word.is_verb());
        let is_singular =
            verb.is_some_and(|verb| verb.is("is was has does") || is_plural(&verb.word));
        let has_clause = words.iter().any(|word| word.class == Class::Relative);
        let is_list = nouns.joiner == Joiner::And && nouns.members.len() > 1;
        if is_list && is_singular && has_clause { self.noun(words) } else { Ok(nouns) }
    }

    /// "The man who lives next to Ann drinks tea", whose subject has no symbol of its own, says
    /// that the tea drinker lives next to Ann.
    fn inverted<'t>(&self, subject: Tokens<'t>, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let relative = subject.iter().position(|word| word.class == Class::Relative);
        let is_in_phrase = |word: &Token<'_>| !word.is_mention() && !word.is_finite();
        let description = match (relative, find_link(subject)) {
            (Some(relative), _) if self.pass_over_all(&subject[..relative]).is_ok() => {
                &subject[relative + 1..]
            }
            (_, Some((lead, ..))) if lead.iter().all(is_in_phrase) => subject,
            _ => return Err(Problem::UNPARSED),
        };
        if !description.iter().any(|word| word.class == Class::Logical) {
            return Err(Problem::UNPARSED);
        }
        self.check_verb_group(words)?;
        let [Mention::One(symbol)] = self.mentions(words, Role::Predicate, words)?[..] else {
            return Err(Problem::UNPARSED);
        };
        self.predicate(Individual::thing(symbol), &[], description)
    }

    /// Two symbols of one row are never one individual, so a reading that speaks of that is wrong.
    fn check_rows<'t>(&self, reading: Reading, predicate: Tokens<'t>) -> Outcome<'t, Reading> {
        let shape = self.setting.puzzle.shape();
        let in_one_row =
            |claim: &Claim| claim.pair().is_some_and(|[a, b]| shape.same_category(a, b));
        let (sets, _) = reading.split();
        let mut neighbours = sets.iter().flat_map(|set| set.windows(2));
        if !neighbours.any(|pair| shape.same_category(pair[0], pair[1]))
            && !reading.claim.has(&in_one_row)
        {
            return Ok(reading);
        }
        let place =
            predicate.iter().find(|word| word.class == Class::Verb).unwrap_or(&predicate[0]);
        let message =
            format!("`{}` would make one individual of two symbols of the same row", place.text);
        Err(Problem::meaning(place, message))
    }
}

/// Whether `subject` could end where it does, and `predicate` start.
fn can_meet(subject: Tokens<'_>, predicate: Tokens<'_>) -> bool {
    let Some(last) = subject.last() else { return false };
    let comes_before_verb =
        |word: &&Token<'_>| word.class == Class::Adverb || word.is("either neither never");
    let Some(verb) = predicate.iter().find(|word| !comes_before_verb(word)) else { return false };
    let is_unfinished =
        matches!(last.class, Class::Determiner | Class::Relative | Class::Auxiliary)
            || last.is("to and or nor not");
    if is_unfinished {
        return false;
    }

    let is_tensed = is_past(&verb.word) || is_plural(&verb.word) || verb.is(UNCHANGING_VERBS);
    let is_gerund = verb.word.ends_with("ing") && !verb.is("bring sing ring");
    match verb.class {
        Class::Auxiliary => !verb.is("be been being having"),
        _ if may_end_in_verb(subject) => false,
        Class::Verb => !is_gerund && (is_tensed || may_be_plural(subject)),
        Class::Open => verb.may_be_plain || (is_tensed && !verb.is_capitalised()),
        _ => verb.may_be_verb,
    }
}

/// In "Ann spurns painted eggs", `spurns` is no part of the subject.
fn may_end_in_verb(subject: Tokens<'_>) -> bool {
    let [earlier @ .., last] = subject else { return false };
    let is_unknown = last.class == Class::Open && !last.is_attested && !last.is_capitalised();
    let follows_bare_name = matches!(earlier, [name] if name.is_mention());
    is_unknown && (is_past(&last.word) || (follows_bare_name && is_plural(&last.word)))
}

/// A name may be that of a team, so it counts.
fn may_be_plural(subject: Tokens<'_>) -> bool {
    subject.iter().any(|word| word.is("and nor or they") || is_plural(&word.word))
        || subject.last().is_some_and(|last| last.is_mention() && last.is_capitalised())
}

/// "Amy and the boy with the dog both like tennis".
fn merges_people(reading: &Reading, members: &[Individual]) -> bool {
    let (sets, _) = reading.split();
    let people_in = |set: &Vec<Symbol>| {
        members.iter().filter(|own| own.is_person && set.contains(&own.symbol)).count()
    };
    sets.iter().any(|set| people_in(set) > 1)
}

/// Whether a list plainly names different individuals, and not things that one might have.
fn are_individuals(members: &[Individual], predicate: Tokens<'_>) -> bool {
    let (verbs, complement) = predicate
        .split_at(predicate.iter().take_while(|word| word.class == Class::Auxiliary).count());
    let is_noun = complement
        .first()
        .is_some_and(|first| first.is_mention() || first.class == Class::Determiner);
    let is_owner = has("'s", &complement[complement.len().saturating_sub(1)..]);
    let is_identity = verbs.iter().any(Token::is_copula) && is_noun && !is_owner;
    is_identity || members.iter().all(|member| member.is_person)
}

/// In logic puzzles, "neither Ann nor the cook is the Dane" also says that Ann is not the cook.
fn with_distinct(claim: Claim, members: &[Individual]) -> Claim {
    let mut symbols = Vec::from_iter(members.iter().map(|member| member.symbol));
    let parts = claim.into_conjuncts();
    let denied = |part: &Claim| part.clone().negated().pair().map(|[_, object]| object);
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
