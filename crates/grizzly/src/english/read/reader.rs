//! The state of reading one sentence. The rules of the grammar are its methods, in the other files.

use std::cell::Cell;

use super::claim::{Claim, Reading};
use super::problem::{Cause, Outcome, Problem};
use super::setting::Setting;
use super::token::Token;
use crate::model::{Relation, Symbol};

/// How many phrases may be tried for one sentence. Published clues need under a hundred.
const MOST_ATTEMPTS: usize = 5_000;
/// How deep predicates may nest. Each level takes some 4 kB of stack, of which a web page has 1 MB.
const MAX_DEPTH: usize = 40;

pub(crate) struct Reader<'s> {
    pub setting: &'s Setting<'s>,
    /// Where there are several meanings, the one to take. That serves only to offer each of them.
    choice: Option<usize>,
    /// What the sentence adds about its `or`: true for "but not both", and false for "or both".
    pub or_is_exclusive: Cell<Option<bool>>,
    attempts: Cell<usize>,
    depth: Cell<usize>,
}

/// Someone or something that a symbol picks out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Individual {
    pub symbol: Symbol,
    /// Whether the words show that it is one of the puzzle's people, and not a thing of theirs.
    pub is_person: bool,
}

impl Individual {
    /// One that is not known to be a person.
    pub fn thing(symbol: Symbol) -> Self {
        Self { symbol, is_person: false }
    }
}

/// The word that joins the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Joiner {
    And,
    Or,
    EitherOr,
    Nor,
    /// `exactly one of`.
    Count(Relation, usize),
}

/// The ways to read some words that have been tried.
pub(crate) struct Attempts<'t> {
    readings: Vec<Reading>,
    problem: Problem<'t>,
}

impl<'t> Attempts<'t> {
    pub fn new() -> Self {
        Self { readings: Vec::new(), problem: Problem::UNPARSED }
    }

    pub fn add(&mut self, outcome: Outcome<'t, Reading>) {
        match outcome {
            Ok(new) if self.readings.iter().any(|known| known.agrees_with(&new)) => {}
            Ok(new) => self.readings.push(new),
            Err(problem) => self.problem = self.problem.clone().or_deeper(problem),
        }
    }
}

impl<'s> Reader<'s> {
    pub fn new(setting: &'s Setting<'s>, choice: Option<usize>) -> Self {
        Self {
            setting,
            choice,
            or_is_exclusive: Cell::new(None),
            attempts: Cell::new(0),
            depth: Cell::new(0),
        }
    }

    /// Counts an attempt, and fails once there have been too many.
    pub fn spend<'t>(&self) -> Outcome<'t, ()> {
        self.attempts.set(self.attempts.get() + 1);
        if self.attempts.get() > MOST_ATTEMPTS {
            return Err(Problem::TOO_INVOLVED);
        }
        Ok(())
    }

    /// Runs `read` one level deeper. Going too deep uses up the attempts, so that no other reading
    /// is taken for the only one.
    pub fn nested<'t, T>(&self, read: impl FnOnce() -> Outcome<'t, T>) -> Outcome<'t, T> {
        let depth = self.depth.get();
        if depth >= MAX_DEPTH {
            self.attempts.set(MOST_ATTEMPTS + 1);
            return Err(Problem::TOO_INVOLVED);
        }
        self.depth.set(depth + 1);
        let outcome = read();
        self.depth.set(depth);
        outcome
    }

    /// The only one of `options`, of which there is at least one. A guess is never made.
    pub fn choose<'t, T>(
        &self,
        mut options: Vec<T>,
        place: Option<&Token<'t>>,
        message: impl FnOnce(&[T]) -> String,
    ) -> Outcome<'t, T> {
        match self.choice {
            _ if options.len() == 1 => Ok(options.remove(0)),
            Some(index) => Ok(options.swap_remove(index.min(options.len() - 1))),
            None => Err(Problem {
                place: place.map(|token| token.text),
                cause: Cause::Ambiguous(message(&options), options.len()),
            }),
        }
    }

    /// The one reading that `attempts` found. If another attempt was left open, that is no answer.
    pub fn settle<'t>(&self, attempts: Attempts<'t>) -> Outcome<'t, Reading> {
        let Attempts { readings, problem } = attempts;
        if readings.is_empty() || matches!(problem.cause, Cause::Ambiguous(..) | Cause::TooInvolved)
        {
            return Err(problem);
        }
        self.choose(readings, None, |_| "this can be read in more than one way".to_owned())
    }

    /// One reading of the `items` of a list, whose `joiner` is written at `place`.
    pub fn join<'t>(
        &self,
        joiner: Joiner,
        items: Vec<Reading>,
        place: Option<&Token<'t>>,
    ) -> Outcome<'t, Reading> {
        let (claims, given) = Reading::unzip(items);
        let exactly_one = |claims| Claim::Count(Relation::Equal, 1, claims);
        let claim = match (joiner, self.or_is_exclusive.get()) {
            (Joiner::And, _) => Claim::all(claims),
            (Joiner::Nor, _) => Claim::any(claims).negated(),
            (Joiner::Count(relation, count), _) => Claim::Count(relation, count, claims),
            (_, Some(true)) => exactly_one(claims),
            (Joiner::Or, _) | (_, Some(false)) => Claim::any(claims),
            // In logic puzzles, whoever is "either the cook or the Dane" is not both.
            (Joiner::EitherOr, None) if Claim::shared_symbol(&claims).is_some() => {
                exactly_one(claims)
            }
            (Joiner::EitherOr, None) => {
                let options = vec![exactly_one(claims.clone()), Claim::any(claims)];
                let message =
                    "`either` may or may not rule out both; add `but not both` or `or both`";
                self.choose(options, place, |_| message.to_owned())?
            }
        };
        Ok(Reading { claim, given })
    }
}
