//! Tests proposed answers against a puzzle's rules.

use grizzly::{Flaw, Puzzle, Verifier};

use super::answers::{Answer, Answers};
use super::cells::cells;
use super::content::{Content, ambiguity};
use super::entry::Entry;
use super::unanswered::NO_SOLUTION;
use crate::error::Error;
use crate::input::Splitter;
use crate::verify::{Finding, Verifiable, Verified};

/// No table of a puzzle is longer: it has a line for each position, its names and three rules.
const MOST_LINES: usize = Puzzle::MAX_POSITIONS + 4;

/// A puzzle of a file, ready for its answers.
#[derive(Debug)]
pub struct Verify {
    /// Or else why the puzzle could not be read.
    verifier: Result<Verifier, String>,
    line: usize,
    own_answer: Option<Answer>,
}

impl Verify {
    /// `read` is what came of reading `entry`.
    pub fn new(entry: Entry, read: Result<Puzzle, Error>) -> Self {
        let verifier = read.map(Verifier::new).map_err(|error| error.summary());
        Self { verifier, line: entry.line, own_answer: entry.answer }
    }

    /// For a puzzle that is all of its text, and whose own solution is not to be tested.
    pub fn of(puzzle: Puzzle) -> Self {
        Self { verifier: Ok(Verifier::new(puzzle)), line: 1, own_answer: None }
    }
}

impl Verifiable for Verify {
    type Answer = Answer;

    fn test(&self, answer: Option<&Answer>) -> Verified {
        match (&self.verifier, answer) {
            (Err(error), _) => {
                Verified { finding: Finding::Invalid { error: error.clone() }, line: self.line }
            }
            (Ok(_), None) => Verified { finding: Finding::no_answer(), line: self.line },
            (Ok(verifier), Some(answer)) => {
                Verified { finding: finding(verifier, &answer.content), line: answer.line }
            }
        }
    }

    fn test_own(&self) -> Verified {
        self.test(self.own_answer.as_ref())
    }

    fn surplus(answer: &Answer) -> Verified {
        Verified { finding: Finding::no_puzzle(), line: answer.line }
    }
}

fn finding(verifier: &Verifier, content: &Content) -> Finding {
    let tested = match content {
        Content::Absent => return Finding::no_answer(),
        Content::Unreadable(error) => return Finding::invalid(error),
        Content::Solution { solution, others } => {
            return match others.iter().find(|(_, other)| may_be_answer(verifier, other)) {
                Some((name, _)) => Finding::invalid(&ambiguity("solution", name)),
                None => finding(verifier, solution),
            };
        }
        Content::Reply(text) => return of_reply(verifier, text),
        Content::Text(text) if text.trim() == NO_SOLUTION && !verifier.knows(text) => {
            return Finding::no_answer();
        }
        Content::Text(text) if text.starts_with("<svg ") => {
            return Finding::invalid("this drawing holds no solution as text");
        }
        Content::Text(text) if text.lines().nth(MOST_LINES).is_some() => {
            return Finding::invalid("this has too many lines; a blank line goes between answers");
        }
        Content::Text(text) => verifier.verify(&cells(text, verifier)),
        Content::Table(table) => verifier.verify(table),
    };
    match tested {
        Ok(()) => Finding::Right,
        Err(Flaw::Wrong(reason)) => Finding::wrong(&reason),
        Err(Flaw::Incomplete(reason)) => Finding::incomplete(&reason),
        Err(flaw) => Finding::invalid(&flaw.to_string()),
    }
}

/// A field is one answer. If it is no table as a whole, just one of its paragraphs must be.
fn of_reply(verifier: &Verifier, text: &str) -> Finding {
    let is_readable = |found: &Finding| !matches!(found, Finding::Invalid { .. });
    let whole = finding(verifier, &Content::Text(text.to_owned()));
    if is_readable(&whole) {
        return whole;
    }
    let parts = Answers::split(text);
    let mut readable =
        parts.iter().map(|part| finding(verifier, &part.content)).filter(is_readable);
    match (readable.next(), readable.next()) {
        (None, _) => whole,
        (Some(only), None) => only,
        (Some(_), Some(_)) => Finding::invalid("this field holds more than one answer"),
    }
}

/// Whether a field reads as a table of the puzzle's symbols, as an id or a story does not.
pub(super) fn may_be_answer(verifier: &Verifier, content: &Content) -> bool {
    let has_several_entries = match content {
        Content::Reply(text) => text.trim().lines().nth(1).is_some() || text.starts_with("[["),
        Content::Table(table) => table.iter().flatten().nth(1).is_some(),
        _ => false,
    };
    has_several_entries && !matches!(finding(verifier, content), Finding::Invalid { .. })
}
