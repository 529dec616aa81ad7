//! What to tell a player who is stuck.

use serde::{Serialize, Serializer};
use suds::{Advice, Attempt, Puzzle, Reach, Step, Verdict};

use super::json::{Triple, triple};
use super::solver::solver;
use super::steps::{self, Drawn, Nested, StepFields};
use super::walkthrough::{Chapter, FinalGrid, Illustrated};
use crate::error::Error;
use crate::host::Host;
use crate::outcome::no_solution;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;

/// Asks for the next digit and its reason, unless the player has made a mistake.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hint {
    /// How far it goes.
    pub reach: Reach,
}

/// A mistake, or the next steps.
#[derive(Debug)]
pub struct Hinted<'p> {
    /// What the library found.
    pub advice: Advice,
    puzzle: &'p Puzzle,
    /// Whether nothing tells the player's digits from the givens.
    is_lone_grid: bool,
}

impl Request<Puzzle> for Hint {
    type Record<'p> = Hinted<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, host: &impl Host) -> Result<Hinted<'p>, Error> {
        let attempt = Attempt::within(puzzle);
        let hinted = self.run_on(puzzle, &attempt, host)?;
        Ok(Hinted { is_lone_grid: !attempt.has_entries(), ..hinted })
    }
}

impl Hint {
    /// The hint for an attempt at `puzzle`.
    pub fn run_on<'p>(
        self,
        puzzle: &'p Puzzle,
        attempt: &Attempt,
        host: &impl Host,
    ) -> Result<Hinted<'p>, Error> {
        let advice = solver(host.settings()).advise(attempt, self.reach)?;
        Ok(Hinted { advice, puzzle, is_lone_grid: false })
    }
}

/// The library may gain kinds of hint, but only together with this file.
const ALL_KINDS: &str = "these are all the kinds of hint";

impl Hinted<'_> {
    /// What there is to say, if no steps say it.
    fn text(&self) -> Option<String> {
        let why = self.advice.why.as_deref();
        Some(match &self.advice.hint {
            suds::Hint::WrongEntry(entry) => {
                let entry = self.puzzle.name(*entry);
                let why = why.map_or(String::new(), |why| format!(": {why}"));
                format!("Your entry {entry} is wrong{why}. Take it out, and ask again.")
            }
            suds::Hint::WrongMarks(row, column) => {
                let why = why.unwrap_or("they leave out the digit that belongs there");
                format!("The pencil marks in r{row}c{column} are wrong: {why}.")
            }
            suds::Hint::Next(next) if !next.steps.is_empty() => return None,
            suds::Hint::Next(next) => match next.verdict {
                Verdict::Unique(_) => "The grid is full, and correct.".to_owned(),
                _ => "No digit follows by logic: the puzzle has multiple solutions.".to_owned(),
            },
            _ => unreachable!("{ALL_KINDS}"),
        })
    }

    /// Why there may be no solution, and what to do about it.
    fn suggestion(&self) -> Option<&'static str> {
        const APART: &str = "If some of the digits are your own, give the puzzle and your progress \
                             apart to find the wrong one: suds hint PUZZLE --answer PROGRESS";
        (self.is_lone_grid && self.status() == Status::NoSolution).then_some(APART)
    }

    fn steps(&self) -> &[Step] {
        match &self.advice.hint {
            suds::Hint::Next(next) => &next.steps,
            _ => &[],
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
        let (status, subject) = match &self.advice.hint {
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
        steps::write(self.puzzle, self.steps(), Nested::Folded, Drawn::All, page);
        let Some(text) = self.text() else { return };
        if page.shows_pictures() {
            page.paragraph(&text, "", "");
            steps::draw(self.puzzle, &self.advice.picture, page);
        } else {
            // A program finds all of it on one line.
            page.line(&text);
        }
    }

    fn status(&self) -> Status {
        match &self.advice.hint {
            suds::Hint::Next(next) if next.verdict == Verdict::None => Status::NoSolution,
            _ => Status::Solved,
        }
    }

    fn remark(&self) -> Option<String> {
        let remark = (self.status() == Status::NoSolution).then(|| no_solution(None))?;
        Some(match self.suggestion() {
            Some(suggestion) => format!("{remark}. {suggestion}"),
            None => remark,
        })
    }
}

impl Illustrated for Hinted<'_> {
    fn chapter(&self) -> Chapter<'_> {
        let ending = match self.text() {
            Some(text) => Some((text, Some(FinalGrid::Marked(&self.advice.picture)))),
            None => self.suggestion().map(|suggestion| (suggestion.to_owned(), None)),
        };
        Chapter { puzzle: self.puzzle, steps: self.steps(), nested: Nested::Folded, ending }
    }
}
