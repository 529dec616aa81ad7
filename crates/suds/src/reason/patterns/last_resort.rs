//! What is left when no plain supposition works in a variant with clues.
//!
//! Such a puzzle may rest on an idea that the ladder lacks, with nearly all its candidates still
//! there. A proof by cases then takes minutes to find, and runs to thousands of pages. So nesting
//! has a budget, and after that a step gives away what the solver's search has found.

use super::{cases, propagation, suppose};
use crate::reason::deduction::{Deduction, Effect, Reason, Supposition};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{ColumnKind, Row, RowSet};
use crate::reason::work_limit::within_polls;
use crate::solve::{Halt, Solver};

/// A search asks whether to stop once in some tens of trials. Each way of nesting may ask so often,
/// which takes a few tenths of a second.
const MOST_POLLS: usize = 120;

/// One way to refute a row.
type Method = fn(&Position<'_>, Row, Solver<'_>) -> Result<Option<Supposition>, Halt>;

/// One step. The `targets` must be all the candidates that are in no solution.
pub fn find(
    position: &Position<'_>,
    targets: &RowSet,
    is_solvable: bool,
    solver: Solver<'_>,
    findings: &mut Findings,
) -> Result<(), Halt> {
    let rows = position.rows_by_scarcity().into_iter().map(|(_, row)| row);
    let rows: Vec<Row> = rows.filter(|&row| targets.contains(row)).collect();
    let nested_once: Method = |position, row, solver| suppose::refute(position, row, 1, solver);
    for method in [nested_once, cases::refute] {
        if let Some(proof) = within_budget(position, &rows, method, solver)? {
            let rating = suppose::nested_rating(proof.depth().max(1), proof.length);
            suppose::add(position, rating, proof, findings);
            return Ok(());
        }
    }
    if !is_solvable {
        let effect = Effect::Contradiction;
        findings.add(Deduction { rating: Rating::BRUTE_FORCE, effect, reason: Reason::BruteForce });
    } else if let Some(out) = most_telling_cell(position, targets) {
        findings.add_removal(Rating::BRUTE_FORCE, out, || Reason::BruteForce);
    }
    Ok(())
}

/// The refutation of the first of `rows` that has one, unless that takes too much work.
fn within_budget(
    position: &Position<'_>,
    rows: &[Row],
    method: Method,
    solver: Solver<'_>,
) -> Result<Option<Supposition>, Halt> {
    let first_proof = |limited: Solver<'_>| {
        for &row in rows {
            if let Some(proof) = method(position, row, limited)? {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    };
    Ok(within_polls(MOST_POLLS, solver, first_proof)?.flatten())
}

/// The targets in that cell without which singles and clues go furthest.
fn most_telling_cell(position: &Position<'_>, targets: &RowSet) -> Option<RowSet> {
    let matrix = position.matrix;
    let cells = position.open_columns().filter(|&column| matrix.kind(column) == ColumnKind::Cell);
    let rows_left = |out: &RowSet| {
        let mut after = position.clone();
        for row in out.iter() {
            after.remove(row);
        }
        propagation::propagated(position, after).map_or(0, |after| after.live.len())
    };
    cells
        .map(|cell| matrix.rows_of(cell) & targets)
        .filter(|out| !out.is_empty())
        .min_by_key(rows_left)
}
