//! Works out a puzzle's answer and level, for a booklet.

use grizzly::{Puzzle, Solution, Verdict};

use super::solver::solver;
use crate::booklet::Grade;
use crate::error::Error;
use crate::generate::Level;
use crate::host::Host;

/// Each level, with the library's name for it.
pub(super) const LEVELS: [(Level, grizzly::Level); 4] = [
    (Level::Easy, grizzly::Level::Easy),
    (Level::Medium, grizzly::Level::Medium),
    (Level::Hard, grizzly::Level::Hard),
    (Level::Expert, grizzly::Level::Expert),
];

/// A puzzle's answer and level, if it has them.
pub fn grade(puzzle: &Puzzle, host: &impl Host) -> Result<Grade<Solution>, Error> {
    let solver = solver(host.settings());
    Ok(match solver.judge(puzzle)? {
        Verdict::None => Grade::None,
        Verdict::Multiple(_) => Grade::Multiple,
        Verdict::Unique(solution) => {
            Grade::Unique { solution, level: solver.level(puzzle)?.and_then(level_of) }
        }
    })
}

pub(super) fn level_of(level: grizzly::Level) -> Option<Level> {
    LEVELS.iter().find(|(_, theirs)| *theirs == level).map(|&(ours, _)| ours)
}
