//! Statements: clauses, and the words that join them.

use nom::Parser;
use nom::combinator::opt;

use super::claim::{Claim, Reading};
use super::link::bound;
use super::problem::{Outcome, Problem};
use super::reader::{Attempts, Individual, Joiner, Reader};
use super::token::{Token, Tokens, after, around, before, has, phrase, token_as, trimmed};
use crate::english::lexicon::Class;
use crate::model::Relation;

impl Reader<'_> {
    /// All the sentences of one clue.
    pub fn passage<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Reading> {
        if let Some(word) = words.iter().find(|token| token.class == Class::Loaded) {
            return Err(Problem::unaccounted(word));
        }
        let mut readings: Vec<Reading> = Vec::new();
        for sentence in
            words.split(|token| token.is(".")).map(trimmed).filter(|words| !words.is_empty())
        {
            if let Some(reading) = self.tally(sentence) {
                readings.push(reading?);
                continue;
            }
            // A semicolon may part two sentences, or be a slip for a comma.
            let whole = self.sentence(sentence, topic_of(readings.last()));
            match whole {
                Err(_) if has(";", sentence) => {
                    for part in sentence.split(|token| token.is(";")) {
                        readings.push(self.sentence(
                            after("and|but?", part).unwrap_or(part),
                            topic_of(readings.last()),
                        )?);
                    }
                }
                _ => readings.push(whole?),
            }
        }
        if readings.is_empty() {
            return Err(Problem::UNPARSED);
        }
        Ok(Reading::joined(readings, Claim::all))
    }

    fn sentence<'t>(&self, words: Tokens<'t>, topic: Option<Individual>) -> Outcome<'t, Reading> {
        let openers = words
            .iter()
            .take_while(|token| token.is(", also however meanwhile finally indeed but and"));
        let words = &words[openers.count()..];
        let exclusive = before("but not both", words).map(|rest| (rest, Some(true)));
        let inclusive = before("or both", words).map(|rest| (rest, Some(false)));
        let (words, says) = exclusive.or(inclusive).unwrap_or((words, None));
        if says.is_some() && words.iter().filter(|token| token.is("or")).count() != 1 {
            return Err(Problem::UNPARSED);
        }
        self.or_is_exclusive.set(says);
        self.statement(words, topic)
    }

    fn statement<'t>(&self, words: Tokens<'t>, topic: Option<Individual>) -> Outcome<'t, Reading> {
        let words = trimmed(words);
        let denial = after("it is not true that", words)
            .or(after("it is not the case that", words))
            .or(after("it is false that", words));
        if let Some(rest) = denial {
            return Ok(self.clause(rest, topic)?.map(Claim::negated));
        }
        self.conditional(words, topic).unwrap_or_else(|| self.joined_clauses(words, topic))
    }

    /// `None` if it has no `if` or `unless`.
    fn conditional<'t>(
        &self,
        words: Tokens<'t>,
        topic: Option<Individual>,
    ) -> Option<Outcome<'t, Reading>> {
        type Connective = fn(Claim, Claim) -> Claim;
        let implies: Connective =
            |premise, conclusion| Claim::Any(vec![Claim::Not(Box::new(premise)), conclusion]);
        let or: Connective = |one, other| Claim::Any(vec![one, other]);
        let follows_from: Connective =
            |conclusion, premise| Claim::Any(vec![Claim::Not(Box::new(premise)), conclusion]);
        let equals: Connective = |one, other| Claim::Count(Relation::Unequal, 1, vec![one, other]);
        let joined = |connective: Connective, first: Reading, second: Reading| Reading {
            claim: connective(first.claim, second.claim),
            given: [first.given, second.given].concat(),
        };

        let opening = after("if|whenever", words)
            .map(|rest| (rest, implies))
            .or(after("unless", words).map(|rest| (rest, or)));
        if let Some((rest, connective)) = opening {
            let joint = if has("then", rest) { "then" } else { "," };
            let mut attempts = Attempts::new();
            for index in (0..rest.len()).filter(|&index| rest[index].is(joint)) {
                attempts.add(self.joined_clauses(trimmed(&rest[..index]), topic).and_then(
                    |premise| {
                        let conclusion = self.joined_clauses(
                            trimmed(&rest[index + 1..]),
                            topic_of(Some(&premise)),
                        )?;
                        Ok(joined(connective, premise, conclusion))
                    },
                ));
            }
            return Some(self.settle(attempts));
        }
        let forms = [
            ("if and only if", equals),
            ("only if", implies),
            ("if", follows_from),
            ("unless", or),
        ];
        let ((left, right), connective) = forms
            .into_iter()
            .find_map(|(pattern, connective)| Some((around(pattern, words)?, connective)))?;
        // How far the condition reaches would be open if either side were a list of clauses.
        Some(self.clause(left, topic).and_then(|first| {
            let second = self.clause(right, topic_of(Some(&first)))?;
            Ok(joined(connective, first, second))
        }))
    }

    /// One clause, or several with the same word between them.
    fn joined_clauses<'t>(
        &self,
        words: Tokens<'t>,
        topic: Option<Individual>,
    ) -> Outcome<'t, Reading> {
        let mut attempts = Attempts::new();
        attempts.add(self.clause(words, topic));
        let either = after("either", words);
        let lists = [
            (words, ", and but while whereas", Joiner::And),
            (
                either.unwrap_or(words),
                "or",
                if either.is_some() { Joiner::EitherOr } else { Joiner::Or },
            ),
        ];
        for (words, joints, joiner) in lists {
            for clauses in self.clause_lists(words, joints, topic, &mut attempts) {
                attempts.add(self.join(
                    joiner,
                    clauses,
                    words.iter().find(|token| token.is(joints)),
                ));
            }
        }
        self.settle(attempts)
    }

    /// Each way to cut `words` at `joints` into two or more clauses. Failures go to `attempts`.
    fn clause_lists<'t>(
        &self,
        words: Tokens<'t>,
        joints: &str,
        topic: Option<Individual>,
        attempts: &mut Attempts<'t>,
    ) -> Vec<Vec<Reading>> {
        let mut lists = Vec::new();
        let is_last_joint = |index: usize| {
            words[index].is(joints) && words.get(index + 1).is_some_and(|next| !next.is(joints))
        };
        for index in (1..words.len()).filter(|&index| is_last_joint(index)) {
            let rest = &words[index + 1..];
            if !rest.iter().any(Token::is_verb) {
                break;
            }
            let Ok(first) = self.spend().and_then(|()| self.clause(&words[..index], topic)) else {
                continue;
            };
            let topic = topic_of(Some(&first));
            let mut tails = self.clause_lists(rest, joints, topic, attempts);
            match self.clause(rest, topic) {
                Ok(last) => tails.push(vec![last]),
                Err(problem) => attempts.add(Err(problem)),
            }
            lists.extend(tails.into_iter().map(|tail| [vec![first.clone()], tail].concat()));
        }
        lists
    }

    /// "Of these, at most one is true: Ann has the cat; Ben drinks tea".
    fn tally<'t>(&self, words: Tokens<'t>) -> Option<Outcome<'t, Reading>> {
        let these = || phrase("of these statements|claims? ,?");
        let mut heading = (
            opt(these()),
            opt(bound),
            token_as(Token::count),
            opt(these()),
            phrase("is|are true :"),
        );
        let (rest, (_, bound, count, ..)) = heading.parse(words).ok()?;
        let statements = rest.split(|token| token.is(";")).map(|words| self.sentence(words, None));
        let joiner = Joiner::Count(bound.unwrap_or(Relation::Equal), count);
        Some(
            statements.collect::<Outcome<'t, _>>().and_then(|items| self.join(joiner, items, None)),
        )
    }
}

/// Whom a pronoun after this reading stands for, if it is about one individual and no other.
fn topic_of(reading: Option<&Reading>) -> Option<Individual> {
    let subject = |claim: &Claim| match claim {
        Claim::Same(subject, _) | Claim::Among(subject, _) => Some(*subject),
        _ => None,
    };
    let subjects = reading?.claim.clone().into_conjuncts().into_iter().map(|claim| match claim {
        Claim::Not(inner) => subject(&inner),
        claim => subject(&claim),
    });
    let mut subjects: Vec<_> = subjects.collect::<Option<_>>()?;
    subjects.dedup();
    let [symbol] = subjects[..] else { return None };
    Some(Individual { symbol, is_person: true })
}
