//! Solves many puzzles, and proves each unique or not.

use serde::Serialize;
use suds::Verdict;

use super::bulk::{Bulk, Line};
use super::json;
use super::prepare::Prepared;
use super::solver::solver;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::Record;

/// Asks for the verdict on each puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Batch;

/// The verdict on one. Any verdict is an answer, so even "none" has the status of being solved.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Judged(#[serde(serialize_with = "json::verdict")] pub Verdict);

impl Bulk for Batch {
    type Answer = Judged;

    const CHUNK: usize = Prepared::TOGETHER;
    // More than the kernel works through in two fills of its lanes.
    const MANY: usize = 65;

    fn run(
        &self,
        records: &[suds::Record],
        host: &impl Host,
        mut each: impl FnMut(Line<Judged>),
    ) -> Result<(), Error> {
        let puzzles = records.iter().filter_map(|record| record.puzzle.as_ref().ok());
        let mut verdicts = solver(host.settings()).judge_all(puzzles)?.into_iter();
        for record in records {
            if let Err(error) = &record.puzzle {
                each(error.into());
                continue;
            }
            let verdict = verdicts.next().expect("each puzzle has a verdict");
            each(Line::Answer(Judged(verdict)));
        }
        Ok(())
    }
}

impl Record for Judged {
    fn write_text(&self, page: &mut Page<'_>) {
        page.write(self.0.name());
        if let Some(grid) = self.0.solution() {
            page.write("\t");
            grid.write_line(page.buffer());
        }
        page.write("\n");
    }

    fn is_block(&self) -> bool {
        false
    }
}
