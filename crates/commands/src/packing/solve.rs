//! Lists, counts and samples a puzzle's packings, or gives its matrix.

use polly::Puzzle;

use super::compiled::Scope;
use super::solution::{Format, Solution};
use crate::emit::{Emit, Emitted};
use crate::error::Error;
use crate::host::Host;
use crate::outcome::Outcome;
use crate::request::Request;
use crate::search::Sink;

/// Asks for a puzzle's packings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solve {
    /// The most to look for.
    pub limit: Option<u64>,
    /// Whether a packing's rotations and reflections count as others.
    pub has_every_image: bool,
    /// How they are written.
    pub format: Format,
}

impl Solve {
    /// Hands `sink` each packing.
    pub fn list<'p>(
        &self,
        puzzle: &'p Puzzle,
        host: &impl Host,
        sink: Sink<'_, Solution<'p>>,
    ) -> Result<Outcome, Error> {
        let format = self.format;
        let searched = self.scope().search(puzzle, host, |search, cover| {
            sink.take_all(search, |rows| Solution { packing: cover.packing(rows), format })
        });
        Ok(searched?.outcome)
    }

    /// Counts them, which is much faster.
    pub fn count(&self, puzzle: &Puzzle, host: &impl Host) -> Result<Outcome, Error> {
        Ok(self.scope().search(puzzle, host, |search, _| search.count().into())?.outcome)
    }

    /// Hands `sink` packings that are drawn uniformly, with replacement.
    pub fn sample<'p>(
        &self,
        seed: u64,
        puzzle: &'p Puzzle,
        host: &impl Host,
        mut sink: Sink<'_, Solution<'p>>,
    ) -> Result<Outcome, Error> {
        let format = self.format;
        let searched = self.scope().search(puzzle, host, |search, cover| {
            let record = |rows: &[usize]| Solution { packing: cover.packing(rows), format };
            search.sample(seed, |rows| sink.take(&record(rows))).into()
        });
        Ok(searched?.outcome)
    }

    fn scope(&self) -> Scope {
        Scope { limit: self.limit, has_every_image: self.has_every_image }
    }
}

impl Request<Puzzle> for Emit {
    type Record<'p> = Emitted;

    fn run(&self, puzzle: &Puzzle, _: &impl Host) -> Result<Emitted, Error> {
        Ok(puzzle.cover()?.named_matrix().into())
    }
}
