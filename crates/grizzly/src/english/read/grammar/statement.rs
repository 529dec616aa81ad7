//! Statements: clauses, and the words that join them.

use nom::Parser;
use nom::combinator::opt;

use super::link::{bound, find_link};
use crate::english::lexicon::Class;
use crate::english::read::claim::{Claim, Reading};
use crate::english::read::problem::{Outcome, Problem};
use crate::english::read::reader::{Attempts, Individual, Joiner, Reader};
use crate::english::read::token::{
    Token, Tokens, after, around, before, has, phrase, token_as, trimmed,
};
use crate::model::Relation;

/// Makes one claim of the two sides of `if` or `unless`, in the order written.
type Connective = fn(Claim, Claim) -> Claim;

/// Whom a pronoun would stand for.
type Topic = Option<Individual>;

impl Reader<'_> {
    /// All the sentences of one clue.
    pub fn passage<'t>(&self, words: Tokens<'t>) -> Outcome<'t, Reading> {
        let mut readings: Vec<Reading> = Vec::new();
        let sentences = words.split(|word| word.is(".")).map(trimmed);
        for sentence in sentences.filter(|words| !words.is_empty()) {
            check_for_loaded_words(sentence)?;
            if let Some(reading) = self.tally(sentence) {
                readings.push(reading?);
                continue;
            }
            // A semicolon may be a slip for a comma, and else it parts two sentences.
            let whole = self.sentence(sentence, topic_of(readings.last()));
            if whole.is_ok() || !has(";", sentence) {
                readings.push(whole?);
                continue;
            }
            for part in sentence.split(|word| word.is(";")) {
                let topic = topic_of(readings.last());
                readings.push(self.sentence(part, topic)?);
            }
        }
        // If the attempts ran out, some reading may have been missed.
        self.spend()?;
        if readings.is_empty() {
            return Err(Problem::UNPARSED);
        }
        Ok(Reading::joined(readings, Claim::all))
    }

    fn sentence<'t>(&self, words: Tokens<'t>, topic: Topic) -> Outcome<'t, Reading> {
        let is_opener =
            |word: &&Token<'_>| word.is(", also however meanwhile finally indeed but and");
        let words = &words[words.iter().take_while(is_opener).count()..];
        let exclusive = before("but not both", words).map(|rest| (rest, Some(true)));
        let inclusive = before("or both", words).map(|rest| (rest, Some(false)));
        let (words, is_exclusive) = exclusive.or(inclusive).unwrap_or((words, None));
        if is_exclusive.is_some() && words.iter().filter(|word| word.is("or")).count() != 1 {
            return Err(Problem::UNPARSED);
        }
        self.or_is_exclusive.set(is_exclusive);

        let denials = ["it is not true that", "it is not the case that", "it is false that"];
        if let Some(rest) = denials.into_iter().find_map(|pattern| after(pattern, words)) {
            return Ok(self.clause(rest, topic)?.map(Claim::negated));
        }
        let openings: [(&str, Connective); 2] = [("if|whenever", implies), ("unless", or)];
        for (pattern, connective) in openings {
            if let Some(rest) = after(pattern, words) {
                return self.condition_first(connective, rest, topic);
            }
        }
        let joints: [(&str, Connective); 4] = [
            ("if and only if", equals),
            ("only if", implies),
            ("if", follows_from),
            ("unless", or),
        ];
        for (pattern, connective) in joints {
            // With a list of clauses on either side, it would be open how far the condition
            // reaches.
            if let Some((left, right)) = around(pattern, words) {
                let first = self.clause(left, topic)?;
                let second = self.clause(right, topic_of(Some(&first)))?;
                return Ok(connected(connective, first, second));
            }
        }
        self.joined_clauses(words, topic)
    }

    /// `words` follow an opening `if` or `unless`.
    fn condition_first<'t>(
        &self,
        connective: Connective,
        words: Tokens<'t>,
        topic: Topic,
    ) -> Outcome<'t, Reading> {
        let cut_at = |index: usize| {
            let premise = self.joined_clauses(trimmed(&words[..index]), topic)?;
            let topic = topic_of(Some(&premise));
            let conclusion = self.joined_clauses(trimmed(&words[index + 1..]), topic)?;
            Ok(connected(connective, premise, conclusion))
        };
        let joint = if has("then", words) { "then" } else { "," };
        let mut attempts = Attempts::new();
        for index in (0..words.len()).filter(|&index| words[index].is(joint)) {
            attempts.add(cut_at(index));
        }
        self.settle(attempts)
    }

    /// One clause, or several with the same word between them.
    fn joined_clauses<'t>(&self, words: Tokens<'t>, topic: Topic) -> Outcome<'t, Reading> {
        let mut attempts = Attempts::new();
        attempts.add(self.clause(words, topic));
        let alternatives = match after("either", words) {
            Some(rest) => (rest, "or", Joiner::EitherOr),
            None => (words, "or", Joiner::Or),
        };
        for (words, joints, joiner) in
            [(words, ", and but while whereas", Joiner::And), alternatives]
        {
            let place = words.iter().find(|word| word.is(joints));
            for clauses in self.clause_lists(words, joints, topic, &mut attempts) {
                attempts.add(self.join(joiner, clauses, place));
            }
        }
        self.settle(attempts)
    }

    /// Each way to cut `words` at `joints` into two or more clauses. Failures go to `attempts`.
    fn clause_lists<'t>(
        &self,
        words: Tokens<'t>,
        joints: &str,
        topic: Topic,
        attempts: &mut Attempts<'t>,
    ) -> Vec<Vec<Reading>> {
        let mut lists = Vec::new();
        for index in (1..words.len()).filter(|&index| words[index].is(joints)) {
            let rest = &words[index + 1..];
            if !rest.iter().any(Token::is_verb) || rest[0].is(joints) {
                continue;
            }
            let Ok(first) = self.clause(&words[..index], topic) else { continue };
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
        let these = || opt(phrase("of these statements|claims? ,?"));
        let mut heading =
            (these(), opt(bound), token_as(Token::count), these(), phrase("is|are true :"));
        let (rest, (_, bound, count, ..)) = heading.parse(words).ok()?;
        let joiner = Joiner::Count(bound.unwrap_or(Relation::Equal), count);
        let statements = rest.split(|word| word.is(";")).map(|words| self.sentence(words, None));
        let statements: Outcome<'t, Vec<Reading>> = statements.collect();
        Some(statements.and_then(|statements| self.join(joiner, statements, None)))
    }
}

/// Fails on a word that no rule will take, so that the error is plain.
fn check_for_loaded_words<'t>(words: Tokens<'t>) -> Outcome<'t, ()> {
    // "Only Ann has the cat" adds nothing, but "only Ann is older than Ben" does.
    let may_hold_of_several = find_link(words).is_some()
        || words.iter().any(|word| word.group.is_some() || word.is("not never"));
    for (index, word) in words.iter().enumerate() {
        // These are harmless: "who only drinks tea", "only if", "only 2 days after".
        let follows_who = words[..index].last().is_some_and(|own| own.class == Class::Relative);
        let has_own_rule =
            words.get(index + 1).is_some_and(|next| next.is("if") || next.amount.is_some())
                && !words[..index].last().is_some_and(|own| own.is("the"));
        let singles_out = word.is("only alone") && !follows_who && !has_own_rule;
        if word.class == Class::Loaded || (singles_out && may_hold_of_several) {
            return Err(Problem::unaccounted(word));
        }
    }
    Ok(())
}

fn connected(connective: Connective, first: Reading, second: Reading) -> Reading {
    Reading {
        claim: connective(first.claim, second.claim),
        given: [first.given, second.given].concat(),
    }
}

fn implies(premise: Claim, conclusion: Claim) -> Claim {
    Claim::Any(vec![Claim::Not(Box::new(premise)), conclusion])
}

fn follows_from(conclusion: Claim, premise: Claim) -> Claim {
    implies(premise, conclusion)
}

fn or(one: Claim, other: Claim) -> Claim {
    Claim::Any(vec![one, other])
}

fn equals(one: Claim, other: Claim) -> Claim {
    Claim::Count(Relation::Unequal, 1, vec![one, other])
}

/// Whom a pronoun after this reading stands for, if it is about one individual and no other.
fn topic_of(reading: Option<&Reading>) -> Topic {
    let mut subjects = Vec::new();
    for claim in reading?.claim.clone().into_conjuncts() {
        let affirmed = if let Claim::Not(inner) = claim { *inner } else { claim };
        let (Claim::Same(subject, _) | Claim::Among(subject, _)) = affirmed else { return None };
        subjects.push(subject);
    }
    subjects.dedup();
    let [symbol] = subjects[..] else { return None };
    Some(Individual { symbol, is_person: true })
}
