//! What `verify` says of an answer, in the same form for every kind of puzzle.

use serde::Serialize;

use crate::page::Page;
use crate::record::{Record, Status};
use crate::words::one_field;

/// How an answer stands to its puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Finding {
    /// It is whole, and keeps every rule.
    Right,
    /// It breaks a rule, whether or not it is whole.
    Wrong {
        /// The first rule that it breaks, and where.
        reason: String,
    },
    /// It breaks no rule so far, but something is missing.
    Incomplete {
        /// What is missing.
        reason: String,
    },
    /// The puzzle or the answer could not be read.
    Invalid {
        /// What is wrong with the text.
        error: String,
    },
}

impl Finding {
    pub(crate) fn wrong(reason: &str) -> Self {
        Self::Wrong { reason: one_field(reason) }
    }

    pub(crate) fn incomplete(reason: &str) -> Self {
        Self::Incomplete { reason: one_field(reason) }
    }

    pub(crate) fn invalid(error: &str) -> Self {
        Self::Invalid { error: one_field(error) }
    }

    pub(crate) fn no_answer() -> Self {
        Self::incomplete("no answer is given")
    }

    pub(crate) fn no_puzzle() -> Self {
        Self::invalid("there is no puzzle for this answer")
    }
}

/// A puzzle of a file, good or bad, that is ready for its answers.
pub trait Verifiable {
    /// An item of a file of answers.
    type Answer;

    /// The finding on an answer, or on there being none.
    fn test(&self, answer: Option<&Self::Answer>) -> Verified;

    /// The finding on the solution that comes with the puzzle.
    fn test_own(&self) -> Verified;

    /// The finding on an answer that comes after the last of several puzzles has had its own.
    fn surplus(answer: &Self::Answer) -> Verified;

    /// The finding on a text that is to hold one answer, and was cut into these. A reply may repeat
    /// its answer, but it gains nothing by offering several.
    fn test_only(&self, answers: &[Self::Answer]) -> Verified {
        let first = self.test(answers.first());
        let mut others = answers.iter().skip(1).map(|answer| self.test(Some(answer)));
        match others.find(|other| other.finding != first.finding) {
            None => first,
            Some(_) if first.status() == Status::Invalid => first,
            Some(other) if other.status() == Status::Invalid => other,
            Some(Verified { line, .. }) => {
                let finding = Finding::invalid("a second answer starts here, but one was expected");
                Verified { finding, line }
            }
        }
    }
}

/// The finding on one answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Verified {
    /// How the answer stands.
    #[serde(flatten)]
    pub finding: Finding,
    /// Where the answer starts in its file, from 1. If there is none, where the puzzle starts.
    pub line: usize,
}

impl Record for Verified {
    fn write_text(&self, page: &mut Page<'_>) {
        match &self.finding {
            Finding::Right => page.line("right"),
            Finding::Wrong { reason } => page.line(&format!("wrong\t{reason}")),
            Finding::Incomplete { reason } => page.line(&format!("incomplete\t{reason}")),
            Finding::Invalid { error } => {
                page.line(&format!("invalid\tline {}: {error}", self.line));
            }
        }
    }

    fn is_block(&self) -> bool {
        false
    }

    fn status(&self) -> Status {
        match self.finding {
            Finding::Right => Status::Solved,
            Finding::Wrong { .. } | Finding::Incomplete { .. } => Status::NoSolution,
            Finding::Invalid { .. } => Status::Invalid,
        }
    }
}
