//! Solves a puzzle as a person would, and tells each step.

use grizzly::{Explanation, Puzzle, Verdict};
use serde::{Serialize, Serializer};

use super::json::{Lines, lines, names};
use super::remarks;
use super::solution::Format;
use super::solver::solver;
use super::steps::{self, StepFields};
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;

pub(super) const SEVERAL: &str =
    "Logic ends here: the puzzle has multiple solutions. `grizzly check` shows what is open.";

/// Asks for the reasoning that solves a puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Explain {
    /// How the solution at the end is written.
    pub format: Format,
}

/// The steps, and the solution that they reach.
#[derive(Debug)]
pub struct Explained<'p> {
    /// What the library found.
    pub explanation: Explanation,
    puzzle: &'p Puzzle,
    format: Format,
}

impl<'p> Explained<'p> {
    /// The record of an explanation that was made earlier.
    pub fn new(puzzle: &'p Puzzle, explanation: Explanation) -> Self {
        Self { explanation, puzzle, format: Format::default() }
    }
}

impl Request<Puzzle> for Explain {
    type Record<'p> = Explained<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, host: &impl Host) -> Result<Explained<'p>, Error> {
        let explanation = solver(host.settings()).explain(puzzle)?;
        Ok(Explained { explanation, puzzle, format: self.format })
    }
}

#[derive(Serialize)]
struct ExplainedFields<'e> {
    status: &'static str,
    solution: Option<Lines<'e>>,
    steps: Vec<StepFields<'e>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<Vec<&'e str>>,
}

impl Serialize for Explained<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Explanation { verdict, steps, .. } = &self.explanation;
        let fields = ExplainedFields {
            status: verdict.name(),
            solution: verdict.solution().map(lines),
            steps: steps::fields(steps),
            names: names(self.puzzle),
        };
        fields.serialize(serializer)
    }
}

impl Record for Explained<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        steps::write(&self.explanation.steps, page);
        match &self.explanation.verdict {
            Verdict::None => {}
            Verdict::Unique(solution) => {
                page.start_block();
                self.format.write(self.puzzle, solution, page);
            }
            Verdict::Multiple(_) => {
                page.start_block();
                page.line(SEVERAL);
            }
        }
    }

    fn status(&self) -> Status {
        status(&self.explanation)
    }

    fn remark(&self) -> Option<String> {
        remarks::on_verdict(&self.explanation.verdict, self.puzzle.has_sentences())
    }
}

pub(super) fn status(explanation: &Explanation) -> Status {
    if explanation.verdict == Verdict::None { Status::NoSolution } else { Status::Solved }
}
