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
pub struct Judged {
    /// Whether it is unique, and a solution.
    #[serde(flatten, serialize_with = "json::verdict")]
    pub verdict: Verdict,
    /// Where it starts in its file, from 1.
    pub line: usize,
}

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
            each(Line::Answer(Judged { verdict, line: record.line }));
        }
        Ok(())
    }
}

impl Record for Judged {
    fn write_text(&self, page: &mut Page<'_>) {
        page.write(self.verdict.name());
        if let Some(grid) = self.verdict.solution() {
            page.write("\t");
            grid.write_line(page.buffer());
        }
        page.write("\n");
    }

    fn is_block(&self) -> bool {
        false
    }
}
