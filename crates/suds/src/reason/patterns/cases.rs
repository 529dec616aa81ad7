//! The last resort where trials follow clues: a supposition that is split into cases, as deep as it
//! takes.
//!
//! A variant may have nearly all its candidates left, and then it takes hours to find the nesting
//! that is shallowest. This looks ahead at a few rows only, and never goes back on its choice.

use super::course::Follow;
use super::trial::Trial;
use crate::reason::deduction::Supposition;
use crate::reason::position::Position;
use crate::reason::submatrix::Row;
use crate::solve::{Halt, Solver};

/// The rows that are tried before one is split into cases. More give a smaller proof, later.
const LOOKED_AHEAD: usize = 60;

/// `None` if the row is in a solution.
pub fn refute(
    position: &Position<'_>,
    row: Row,
    solver: Solver<'_>,
) -> Result<Option<Supposition>, Halt> {
    let mut trial = Trial::new(position, row, Follow::Everything);
    loop {
        if let Some(failure) = trial.course.follow_up() {
            return Ok(Some(trial.into_proof(failure)));
        }
        solver.proceed()?;
        let Some(proof) = refute_some_row(&trial.course.position, solver)? else { return Ok(None) };
        trial.course.rule_out(proof);
    }
}

/// Refutes a row of a small column: the first that fails at once, or else the one that settles most.
fn refute_some_row(
    position: &Position<'_>,
    solver: Solver<'_>,
) -> Result<Option<Supposition>, Halt> {
    let mut best = None;
    for (size, row) in position.rows_by_scarcity().into_iter().take(LOOKED_AHEAD) {
        let mut trial = Trial::new(position, row, Follow::Everything);
        if let Some(failure) = trial.course.follow_up() {
            return Ok(Some(trial.into_proof(failure)));
        }
        let settled = position.live.len() - trial.course.position.live.len();
        // Each other row of its column is one more case.
        let other_cases = size.saturating_sub(1).max(1);
        best = best.max(Some((settled / other_cases, row)));
    }
    match best {
        Some((_, row)) => refute(position, row, solver),
        None => Ok(None),
    }
}
