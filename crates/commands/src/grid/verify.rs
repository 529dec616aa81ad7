//! Tests proposed answers against a puzzle's rules.

use grizzly::{Flaw, Puzzle, Verifier};

use super::answers::{Answer, Content};
use super::cells::cells;
use super::entries::Entry;
use super::located::{NO_SOLUTION, one_field, summary};
use crate::error::Error;
use crate::verify::{Finding, Verified};

/// No table of a puzzle is longer: it has a line for each position, its names and three rules.
const MOST_LINES: usize = Puzzle::MAX_POSITIONS + 4;

/// A puzzle of a file, ready for its answers.
#[derive(Debug)]
pub struct Verify {
    /// Or else why the puzzle could not be read.
    verifier: Result<Verifier, String>,
    line: usize,
}

impl Verify {
    /// `read` is what came of reading `entry`.
    pub fn new(entry: &Entry, read: Result<Puzzle, Error>) -> Self {
        let verifier = read.map(Verifier::new).map_err(|error| summary(&error));
        Self { verifier, line: entry.line }
    }

    /// The finding on the solution that comes with the puzzle of `entry`.
    pub fn test_own(&self, entry: &Entry) -> Verified {
        self.test(entry.answer.as_ref())
    }

    /// The finding on an answer, or on there being none.
    pub fn test(&self, answer: Option<&Answer>) -> Verified {
        match (&self.verifier, answer) {
            (Err(error), _) => {
                Verified { finding: Finding::Invalid { error: error.clone() }, line: self.line }
            }
            (Ok(_), None) => Verified { finding: absent(), line: self.line },
            (Ok(verifier), Some(answer)) => {
                Verified { finding: finding(verifier, &answer.content), line: answer.line }
            }
        }
    }

    /// The finding on an answer that comes after the last of several puzzles has had its own.
    pub fn surplus(answer: &Answer) -> Verified {
        Verified { finding: invalid("there is no puzzle for this answer"), line: answer.line }
    }
}

fn finding(verifier: &Verifier, content: &Content) -> Finding {
    let tested = match content {
        Content::Absent => return absent(),
        Content::Unreadable(error) => return invalid(error),
        Content::Text(text) if text.trim() == NO_SOLUTION && !verifier.knows(text) => {
            return absent();
        }
        Content::Text(text) if text.starts_with("<svg ") => {
            return invalid("this is a drawing; give the answer as text, CSV or JSON");
        }
        Content::Text(text) if text.lines().nth(MOST_LINES).is_some() => {
            return invalid("this has too many lines; a blank line goes between answers");
        }
        Content::Text(text) => verifier.verify(&cells(text, verifier)),
        Content::Table(table) => verifier.verify(table),
    };
    match tested {
        Ok(()) => Finding::Right,
        Err(Flaw::Wrong(reason)) => Finding::Wrong { reason: one_field(&reason) },
        Err(Flaw::Incomplete(reason)) => Finding::Incomplete { reason: one_field(&reason) },
        Err(flaw) => invalid(&flaw.to_string()),
    }
}

fn absent() -> Finding {
    Finding::Incomplete { reason: "no answer is given".to_owned() }
}

fn invalid(error: &str) -> Finding {
    Finding::Invalid { error: one_field(error) }
}
