//! What to tell a player who is stuck.

use serde::{Serialize, Serializer};
use suds::{Explanation, Puzzle, Verdict};

use super::json::{Triple, triple};
use super::solver::solver;
use super::steps::{self, Drawn, Nested, StepFields};
use crate::error::Error;
use crate::host::Host;
use crate::outcome::no_solution;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;

/// Asks for the next digit and its reason, unless the player has made a mistake.
#[derive(Clone, Copy, Debug)]
pub struct Hint;

/// A mistake, or the next steps.
#[derive(Debug)]
pub struct Hinted<'p> {
    /// What the library found.
    pub hint: suds::Hint,
    puzzle: &'p Puzzle,
}

impl Request<Puzzle> for Hint {
    type Record<'p> = Hinted<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, host: &impl Host) -> Result<Hinted<'p>, Error> {
        Ok(Hinted { hint: solver(host.settings()).hint(puzzle)?, puzzle })
    }
}

/// The library may gain kinds of hint, but only together with this file.
const ALL_KINDS: &str = "these are all the kinds of hint";

impl Hinted<'_> {
    /// What there is to say, if no steps say it.
    fn text(&self) -> Option<String> {
        Some(match &self.hint {
            suds::Hint::WrongEntry(entry) => {
                let entry = self.puzzle.name(*entry);
                format!("Your entry {entry} is wrong. Take it out, and ask again.")
            }
            suds::Hint::WrongMarks(row, column) => format!(
                "The pencil marks in r{row}c{column} are wrong: \
                 they leave out the digit that belongs there."
            ),
            suds::Hint::Next(next) if !next.steps.is_empty() => return None,
            suds::Hint::Next(next) => match next.verdict {
                Verdict::Unique(_) => "The grid is full, and correct.".to_owned(),
                _ => "No digit follows by logic: the puzzle has multiple solutions.".to_owned(),
            },
            _ => unreachable!("{ALL_KINDS}"),
        })
    }

    fn next(&self) -> Option<&Explanation> {
        match &self.hint {
            suds::Hint::Next(next) => Some(next),
            _ => None,
        }
    }
}

#[derive(Serialize)]
struct Fields<'h> {
    status: &'static str,
    #[serde(flatten)]
    subject: Subject<'h>,
    text: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Subject<'h> {
    Entry(Triple),
    Cell([usize; 2]),
    Steps(Vec<StepFields<'h>>),
}

impl Serialize for Hinted<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (status, subject) = match &self.hint {
            suds::Hint::WrongEntry(entry) => ("wrong entry", Subject::Entry(triple(*entry))),
            suds::Hint::WrongMarks(row, column) => ("wrong marks", Subject::Cell([*row, *column])),
            suds::Hint::Next(next) => {
                (next.verdict.name(), Subject::Steps(steps::fields(&next.steps)))
            }
            _ => unreachable!("{ALL_KINDS}"),
        };
        Fields { status, subject, text: self.text() }.serialize(serializer)
    }
}

impl Record for Hinted<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        if let Some(next) = self.next() {
            steps::write(self.puzzle, &next.steps, Nested::Folded, Drawn::All, page);
        }
        if let Some(text) = self.text() {
            page.line(&text);
        }
    }

    fn status(&self) -> Status {
        match self.next() {
            Some(Explanation { verdict: Verdict::None, .. }) => Status::NoSolution,
            _ => Status::Solved,
        }
    }

    fn remark(&self) -> Option<String> {
        (self.status() == Status::NoSolution).then(|| no_solution(None))
    }
}
