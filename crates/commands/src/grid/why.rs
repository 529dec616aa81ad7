//! The reasoning about one symbol.

use grizzly::{Puzzle, Subject};
use serde::{Serialize, Serializer};

use super::explain::status;
use super::remarks;
use super::solver::solver;
use super::steps::{self, StepFields};
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;

/// Asks for only the steps that settle one symbol.
#[derive(Clone, Debug)]
pub struct Why {
    /// As the user typed it.
    pub symbol: String,
}

/// The steps, and what the symbol goes with.
#[derive(Debug)]
pub struct Settled {
    /// What the library found.
    pub why: grizzly::Why,
    has_sentences: bool,
}

impl Request<Puzzle> for Why {
    type Record<'p> = Settled;

    fn run(&self, puzzle: &Puzzle, host: &impl Host) -> Result<Settled, Error> {
        let subject = Subject::find(puzzle, &self.symbol).map_err(Error::refused)?;
        Ok(Settled {
            why: solver(host.settings()).why(subject)?,
            has_sentences: puzzle.has_sentences(),
        })
    }
}

#[derive(Serialize)]
struct Fields<'w> {
    status: &'static str,
    symbol: &'w str,
    with: &'w [String],
    open: &'w [Vec<String>],
    steps: Vec<StepFields<'w>>,
    text: &'w str,
}

impl Serialize for Settled {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grizzly::Why { symbol, explanation, partners, open, conclusion, .. } = &self.why;
        let fields = Fields {
            status: explanation.verdict.name(),
            symbol,
            with: partners,
            open,
            steps: steps::fields(&explanation.steps),
            text: conclusion,
        };
        fields.serialize(serializer)
    }
}

impl Record for Settled {
    fn write_text(&self, page: &mut Page<'_>) {
        steps::write(&self.why.explanation.steps, page);
        let conclusion = page.wrapped(&self.why.conclusion, "", "");
        page.write(&conclusion);
    }

    fn status(&self) -> Status {
        status(&self.why.explanation)
    }

    fn remark(&self) -> Option<String> {
        remarks::on_verdict(&self.why.explanation.verdict, self.has_sentences)
    }
}
