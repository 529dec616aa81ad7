//! A supposition that is split into cases, as deep as it takes.
//!
//! It does not seek the shallowest nesting. It looks ahead at a few rows only, and never goes back on
//! its choice.

use super::propagation::Follow;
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
    if let Some(failure) = trial.propagation.propagate() {
        return Ok(Some(trial.into_proof(failure)));
    }
    loop {
        solver.proceed()?;
        let mut rows = trial.propagation.position.rows_by_scarcity();
        rows.truncate(LOOKED_AHEAD);
        let mut best = None;
        let mut has_refuted = false;
        for (size, row) in rows {
            let position = &trial.propagation.position;
            if !position.live.contains(row) {
                continue;
            }
            let mut inner = Trial::new(position, row, Follow::Everything);
            let Some(failure) = inner.propagation.propagate() else {
                let settled = position.live.len() - inner.propagation.position.live.len();
                // Each other row of its column is one more case.
                let other_cases = size.saturating_sub(1).max(1);
                best = best.max(Some((settled / other_cases, row)));
                continue;
            };
            has_refuted = true;
            trial.propagation.rule_out(inner.into_proof(failure));
            if let Some(failure) = trial.propagation.propagate() {
                return Ok(Some(trial.into_proof(failure)));
            }
        }
        if has_refuted {
            continue;
        }
        // No row fails at once, so the one that settles most is split in its turn.
        let Some((_, row)) = best else { return Ok(None) };
        let Some(proof) = refute(&trial.propagation.position, row, solver)? else {
            return Ok(None);
        };
        trial.propagation.rule_out(proof);
        if let Some(failure) = trial.propagation.propagate() {
            return Ok(Some(trial.into_proof(failure)));
        }
    }
}
