//! Works out a puzzle's answer and level, for a booklet.

use suds::{Grid, Halt, Puzzle, Verdict};

use super::solver::solver;
use crate::booklet::Grade;
use crate::error::Error;
use crate::generate::Level;
use crate::host::Host;

/// A puzzle's answer and level, if it has them.
pub fn grade(puzzle: &Puzzle, host: &impl Host) -> Result<Grade<Grid>, Error> {
    let solver = solver(host.settings());
    let solution = match solver.judge(puzzle)? {
        Verdict::None => return Ok(Grade::None),
        Verdict::Multiple(_) => return Ok(Grade::Multiple),
        Verdict::Unique(solution) => solution,
    };
    let level = match solver.level(puzzle) {
        Err(Halt::TooLarge) => None,
        level => level?.map(level_of),
    };
    Ok(Grade::Unique { solution, level })
}

pub(super) fn level_of(level: suds::Level) -> Level {
    match level {
        suds::Level::Easy => Level::Easy,
        suds::Level::Medium => Level::Medium,
        suds::Level::Hard => Level::Hard,
        _ => Level::Expert,
    }
}
