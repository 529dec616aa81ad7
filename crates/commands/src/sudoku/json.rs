//! The forms that the library's values take in JSON.

use serde::{Serialize, Serializer};
use suds::{Candidate, Grid, Puzzle, Verdict};

/// A grid is its line.
pub(super) fn grid<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&grid.to_line())
}

/// A verdict is the fields `status` and `solution`.
#[derive(Serialize)]
pub(super) struct VerdictFields {
    status: &'static str,
    solution: Option<String>,
}

impl From<&Verdict> for VerdictFields {
    fn from(verdict: &Verdict) -> Self {
        Self { status: verdict.name(), solution: verdict.solution().map(Grid::to_line) }
    }
}

pub(super) fn verdict<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    VerdictFields::from(verdict).serialize(serializer)
}

/// A candidate is `[row, column, digit]`.
pub(super) type Triple = [usize; 3];

pub(super) fn triple(candidate: Candidate) -> Triple {
    [candidate.row, candidate.column, candidate.digit.into()]
}

pub(super) fn triples(candidates: &[Candidate]) -> Vec<Triple> {
    candidates.iter().copied().map(triple).collect()
}

/// A puzzle's rules are a list of its rule lines.
pub(super) fn rules(puzzle: &Puzzle) -> Vec<String> {
    puzzle.rule_lines().lines().map(str::to_owned).collect()
}
