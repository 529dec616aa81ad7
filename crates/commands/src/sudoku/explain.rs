//! Solves a puzzle as a person would, and tells each step.

use serde::{Serialize, Serializer};
use suds::{Explanation, Grid, Puzzle, Verdict};

use super::json::VerdictFields;
use super::solution::Format;
use super::solver::solver;
use super::steps::{self, Drawn, Nested, StepFields};
use super::walkthrough::{Chapter, FinalGrid, Illustrated};
use crate::error::Error;
use crate::host::Host;
use crate::outcome::no_solution;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;
use crate::words::counted;

/// Asks for the reasoning that solves a puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Explain {
    /// How the grid at the end is written.
    pub format: Format,
    /// Whether the text proves nested suppositions. The JSON always does.
    pub nested: Nested,
}

/// The steps, and the grid that they reach.
#[derive(Debug)]
pub struct Explained<'p> {
    /// What the library found.
    pub explanation: Explanation,
    puzzle: &'p Puzzle,
    request: Explain,
}

impl Request<Puzzle> for Explain {
    type Record<'p> = Explained<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, host: &impl Host) -> Result<Explained<'p>, Error> {
        let explanation = solver(host.settings()).explain(puzzle)?;
        Ok(Explained { explanation, puzzle, request: *self })
    }
}

#[derive(Serialize)]
struct Fields<'e> {
    #[serde(flatten)]
    verdict: VerdictFields,
    steps: Vec<StepFields<'e>>,
}

impl Serialize for Explained<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Explanation { verdict, steps, .. } = &self.explanation;
        Fields { verdict: verdict.into(), steps: steps::fields(steps) }.serialize(serializer)
    }
}

impl Record for Explained<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        let Explanation { verdict, steps, reached, .. } = &self.explanation;
        steps::write(self.puzzle, steps, self.request.nested, Drawn::Hard, page);
        if let Verdict::Multiple(_) = verdict {
            page.start_block();
            page.line(&end_of_logic(reached));
        }
        if *verdict != Verdict::None {
            page.start_block();
            self.request.format.write(self.puzzle, reached, page);
        }
    }

    fn status(&self) -> Status {
        if self.explanation.verdict == Verdict::None { Status::NoSolution } else { Status::Solved }
    }

    fn remark(&self) -> Option<String> {
        (self.status() == Status::NoSolution).then(|| no_solution(None))
    }
}

impl Illustrated for Explained<'_> {
    fn chapter(&self) -> Chapter<'_> {
        let Explanation { verdict, steps, reached, .. } = &self.explanation;
        let last_words = match verdict {
            Verdict::None => None,
            Verdict::Unique(_) => Some("This is the only solution.".to_owned()),
            Verdict::Multiple(_) => Some(end_of_logic(reached)),
        };
        let ending = last_words.map(|text| (text, Some(FinalGrid::Plain(reached))));
        Chapter { puzzle: self.puzzle, steps, nested: self.request.nested, ending }
    }
}

fn end_of_logic(reached: &Grid) -> String {
    let blanks = reached.digits().iter().filter(|&&digit| digit == 0).count();
    let cells = counted(blanks, "cell");
    format!("Logic ends here, with {cells} open: the puzzle has multiple solutions.")
}
