//! Runs the 9×9 kernel on many puzzles ahead of their requests.

use suds::{Puzzle, Record, Solver, Verdict};

use super::solver::solver;
use crate::host::Settings;

/// What the kernel could say of a puzzle, so that most classic ones need no matrix. The default is
/// nothing.
#[derive(Debug, Default)]
pub struct Prepared {
    pub(super) verdict: Option<Verdict>,
}

impl Prepared {
    /// So many puzzles at a time keep the kernel's lanes full, and take only milliseconds.
    pub(super) const TOGETHER: usize = 1024;

    /// One for each record, in order. They are made many at a time, as they are asked for, since
    /// the kernel is several times as fast on many puzzles at once.
    pub fn all(records: &[Record], settings: &Settings) -> impl Iterator<Item = Self> {
        let solver = solver(settings);
        records.chunks(Self::TOGETHER).flat_map(move |chunk| Self::together(chunk, solver))
    }

    /// For a puzzle that comes by itself.
    pub fn one(puzzle: &Puzzle, settings: &Settings) -> Self {
        let solver = solver(settings);
        // If this is stopped there is no verdict. The search that follows will report it.
        let verdict = solver.takes_kernel(puzzle).then(|| solver.judge(puzzle).ok());
        Self { verdict: verdict.flatten() }
    }

    fn together(records: &[Record], solver: Solver<'_>) -> Vec<Self> {
        let classics: Vec<Option<&Puzzle>> = records
            .iter()
            .map(|record| record.puzzle.as_ref().ok().filter(|puzzle| solver.takes_kernel(puzzle)))
            .collect();
        // If this is stopped there are no verdicts. The searches that follow will report it.
        let verdicts = solver.judge_all(classics.iter().flatten().copied()).unwrap_or_default();
        let mut verdicts = verdicts.into_iter();
        let mut prepared = Vec::with_capacity(records.len());
        for classic in classics {
            let verdict = if classic.is_some() { verdicts.next() } else { None };
            prepared.push(Self { verdict });
        }
        prepared
    }
}
