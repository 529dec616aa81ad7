//! Rates many puzzles.

use serde::{Serialize, Serializer};
use suds::{Halt, Puzzle, Rating, Solver};

use super::bulk::{Bulk, Invalid, Line};
use super::json;
use super::solver::solver;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::{Record, Status};
use crate::request::Request;

/// Asks how hard each puzzle is.
#[derive(Clone, Copy, Debug)]
pub struct Rate;

/// How hard one is.
#[derive(Debug)]
pub struct Rated {
    /// `unique`, `multiple` or `none`.
    pub verdict: &'static str,
    /// Only a unique puzzle has one.
    pub rating: Option<Rating>,
    /// What was rated.
    pub puzzle: Puzzle,
}

impl Bulk for Rate {
    type Answer = Rated;

    const CHUNK: usize = 16;
    // One hard puzzle takes far longer than the start of a thread.
    const MANY: usize = 2;

    fn run(
        &self,
        records: &[suds::Record],
        host: &impl Host,
        mut each: impl FnMut(Line<Rated>),
    ) -> Result<(), Error> {
        let solver = solver(host.settings());
        for record in records {
            let line = match &record.puzzle {
                Err(error) => error.into(),
                Ok(puzzle) => match rate(solver, puzzle) {
                    Ok(rated) => Line::Answer(rated),
                    Err(halt @ Halt::TooLarge) => {
                        Line::Invalid(Invalid { line: record.line, error: halt.to_string() })
                    }
                    Err(halt) => return Err(halt.into()),
                },
            };
            each(line);
        }
        Ok(())
    }
}

impl Request<Puzzle> for Rate {
    type Record<'p> = Rated;

    fn run(&self, puzzle: &Puzzle, host: &impl Host) -> Result<Rated, Error> {
        Ok(rate(solver(host.settings()), puzzle)?)
    }
}

fn rate(solver: Solver<'_>, puzzle: &Puzzle) -> Result<Rated, Halt> {
    let rating = solver.rate(puzzle)?;
    let verdict = if rating.is_some() { "unique" } else { solver.judge(puzzle)?.name() };
    Ok(Rated { verdict, rating, puzzle: puzzle.clone() })
}

#[derive(Serialize)]
struct Fields {
    status: &'static str,
    rating: Option<f64>,
    technique: Option<&'static str>,
    puzzle: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<String>,
}

impl Serialize for Rated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            status: self.verdict,
            rating: self.rating.map(Rating::value),
            technique: self.rating.map(Rating::technique),
            puzzle: self.puzzle.to_line(),
            rules: json::rules(&self.puzzle),
        };
        fields.serialize(serializer)
    }
}

impl Record for Rated {
    fn write_text(&self, page: &mut Page<'_>) {
        match self.rating {
            Some(rating) => page.write(&format!("{rating}\t{}\t", rating.technique())),
            None => page.write(&format!("{}\t-\t", self.verdict)),
        }
        page.write(&self.puzzle.to_line());
        for rule in self.puzzle.rule_lines().lines() {
            page.write(&format!("\t{rule}"));
        }
        page.write("\n");
    }

    fn is_block(&self) -> bool {
        false
    }

    fn status(&self) -> Status {
        if self.rating.is_some() { Status::Solved } else { Status::NoSolution }
    }
}
