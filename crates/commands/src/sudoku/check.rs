//! A report for a puzzle's setter.

use serde::{Serialize, Serializer};
use suds::{Candidate, Puzzle, Verdict};

use super::json::{Triple, VerdictFields, triple, triples};
use super::solver::solver;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;
use crate::words::{counted, solutions_up_to};

/// Asks whether a puzzle is unique, what is wrong if not, and which givens are redundant.
#[derive(Clone, Copy, Debug)]
pub struct Check;

/// The report.
#[derive(Debug)]
pub struct Checked<'p> {
    /// What the library found.
    pub check: suds::Check,
    puzzle: &'p Puzzle,
}

impl Request<Puzzle> for Check {
    type Record<'p> = Checked<'p>;

    fn run<'p>(&self, puzzle: &'p Puzzle, host: &impl Host) -> Result<Checked<'p>, Error> {
        Ok(Checked { check: solver(host.settings()).check(puzzle)?, puzzle })
    }
}

#[derive(Serialize)]
struct Fields<'c> {
    #[serde(flatten)]
    verdict: VerdictFields,
    solutions: u64,
    open: &'c [(usize, usize)],
    helpful: Option<Triple>,
    conflict: Vec<Triple>,
    redundant: Vec<Triple>,
}

impl Serialize for Checked<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let check = &self.check;
        let fields = Fields {
            verdict: VerdictFields::from(&check.verdict),
            solutions: check.solutions,
            open: &check.open,
            helpful: check.helpful.map(|(given, _)| triple(given)),
            conflict: triples(&check.conflict),
            redundant: triples(&check.redundant),
        };
        fields.serialize(serializer)
    }
}

impl Record for Checked<'_> {
    fn write_text(&self, page: &mut Page<'_>) {
        page.line(self.check.verdict.name());
        for sentence in self.sentences() {
            page.paragraph(&sentence, "", "  ");
        }
    }

    fn status(&self) -> Status {
        match self.check.verdict {
            Verdict::Unique(_) => Status::Solved,
            Verdict::None | Verdict::Multiple(_) => Status::NoSolution,
        }
    }
}

impl Checked<'_> {
    fn sentences(&self) -> Vec<String> {
        if self.check.verdict == Verdict::None {
            return vec![self.conflict()];
        }
        let mut sentences = Vec::new();
        if let Some((given, left)) = self.check.helpful {
            sentences.push(self.open_cells());
            let given = self.puzzle.name(given);
            sentences.push(format!("The given {given} would leave {}.", solutions(left)));
        }
        sentences.push(self.redundant());
        sentences
    }

    fn conflict(&self) -> String {
        if self.check.conflict.is_empty() {
            return "The rules and pencil marks allow no solution, whatever the givens.".to_owned();
        }
        let givens = self.names(&self.check.conflict);
        format!("These givens allow no solution together, and each is needed for that: {givens}")
    }

    fn open_cells(&self) -> String {
        let name = |(row, column): &(usize, usize)| format!("r{row}c{column}");
        let cells: Vec<String> = self.check.open.iter().map(name).collect();
        format!(
            "It has {}, which differ in {}: {}",
            solutions(self.check.solutions),
            counted(cells.len(), "cell"),
            cells.join(" "),
        )
    }

    fn redundant(&self) -> String {
        if self.check.redundant.is_empty() {
            return "No given is redundant.".to_owned();
        }
        format!("Redundant givens, of which any one can go: {}", self.names(&self.check.redundant))
    }

    fn names(&self, givens: &[Candidate]) -> String {
        let names: Vec<String> =
            givens.iter().map(|&given| self.puzzle.name(given).to_string()).collect();
        names.join(" ")
    }
}

fn solutions(count: u64) -> String {
    solutions_up_to(suds::Check::MOST_SOLUTIONS, count)
}
