//! Suppositions: place a row, draw the singles that follow, and reach a column with no row.
//!
//! Where singles run out, further suppositions nested inside rule more rows out. With enough depth
//! this refutes any row that is in no solution, so it is the ladder's last rung.

use super::propagation::Follow;
use super::trial::Trial;
use crate::reason::deduction::{Reason, Supposition};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths, length_surcharge};
use crate::reason::submatrix::{Row, RowSet};
use crate::solve::{Halt, Solver};

/// Nested suppositions are costly to find, so the best of the first few is taken.
const ENOUGH_NESTED: usize = 12;
/// Where suppositions nest more than once, only the rows of columns this small are supposed inside
/// them. Each level multiplies the work by the rows that it tries.
const NARROW: usize = 2;
const ANY_SIZE: usize = usize::MAX;

/// A row that a nested supposition can rule out. They sort shortest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Refutable {
    length: usize,
    row: Row,
    /// How deep the suppositions in its proof nest.
    depth: usize,
}

/// Suppositions that follow only the supposed digit.
pub fn find_nishio(position: &Position<'_>, targets: &RowSet, findings: &mut Findings) {
    for row in targets.iter() {
        if let Some(digit) = position.matrix.digit(row)
            && let Some(proof) = refute_by_singles(position, row, Follow::Digit(digit))
        {
            let rating = Rating::new("nishio", 75).plus(length_surcharge(proof.length));
            add(position, rating, proof, findings);
        }
    }
}

/// Suppositions that follow every single, and every clue.
pub fn find(
    position: &Position<'_>,
    targets: &RowSet,
    solver: Solver<'_>,
    findings: &mut Findings,
) -> Result<(), Halt> {
    for (tried, row) in targets.iter().enumerate() {
        heed_stop(position, tried, solver)?;
        if let Some(proof) = refute_by_singles(position, row, Follow::Everything) {
            let rating = Rating::new("supposition", 85).plus(length_surcharge(proof.length));
            add(position, rating, proof, findings);
        }
    }
    Ok(())
}

/// Trials that follow clues are far slower than others, so a round of them asks several times.
fn heed_stop(position: &Position<'_>, tried: usize, solver: Solver<'_>) -> Result<(), Halt> {
    const TRIALS_BETWEEN_ASKING: usize = 32;
    let is_due = (tried + 1).is_multiple_of(TRIALS_BETWEEN_ASKING);
    if is_due && position.matrix.clues().is_some() { solver.proceed() } else { Ok(()) }
}

/// The shallowest nested suppositions that refute a target. No target may be in a solution.
pub fn find_nested(
    position: &Position<'_>,
    targets: &RowSet,
    solver: Solver<'_>,
    findings: &mut Findings,
) -> Result<(), Halt> {
    let mut rows = scarcest_first(position, ANY_SIZE);
    rows.retain(|&row| targets.contains(row));
    let mut refuted = 0;
    let mut depth = 0;
    while refuted == 0 && !rows.is_empty() {
        depth += 1;
        for &row in &rows {
            if let Some(proof) = refute(position, row, depth, solver)? {
                add(position, nested_rating(depth, proof.length), proof, findings);
                refuted += 1;
            }
            if refuted == ENOUGH_NESTED {
                break;
            }
        }
    }
    Ok(())
}

/// From 9.5 up, by the depth of nesting and then by length.
pub(super) fn nested_rating(depth: usize, length: usize) -> Rating {
    const PER_LEVEL: Tenths = 5;
    /// Further levels add nothing, which keeps the rating within a byte.
    const MOST_LEVELS: usize = 8;
    /// This much of the surcharge for length is taken to be in the rating for depth already.
    const INCLUDED_SURCHARGE: Tenths = 5;
    let for_depth = PER_LEVEL * depth.min(MOST_LEVELS) as Tenths;
    let for_length = length_surcharge(length).saturating_sub(INCLUDED_SURCHARGE);
    Rating::new("nested supposition", 90).plus(for_depth + for_length)
}

pub(super) fn add(
    position: &Position<'_>,
    rating: Rating,
    proof: Supposition,
    findings: &mut Findings,
) {
    let out = position.matrix.row_set([proof.row]);
    findings.add_removal(rating, out, || Reason::Supposition(proof));
}

/// The live rows of columns with up to `widest` rows, those of small columns first. If no column is
/// that small, those of the smallest.
fn scarcest_first(position: &Position<'_>, widest: usize) -> Vec<Row> {
    let rows = position.rows_by_scarcity();
    let Some(&(smallest, _)) = rows.first() else { return Vec::new() };
    let widest = widest.max(smallest);
    rows.iter().take_while(|&&(size, _)| size <= widest).map(|&(_, row)| row).collect()
}

fn refute_by_singles(position: &Position<'_>, row: Row, follow: Follow) -> Option<Supposition> {
    let mut trial = Trial::new(position, row, follow);
    let end = trial.propagation.propagate()?;
    Some(trial.into_proof(end))
}

/// Refutes `row`, with suppositions nested up to `depth` deep inside that of the row.
pub(super) fn refute(
    position: &Position<'_>,
    row: Row,
    depth: usize,
    solver: Solver<'_>,
) -> Result<Option<Supposition>, Halt> {
    let mut trial = Trial::new(position, row, Follow::Everything);
    if let Some(end) = trial.propagation.propagate() {
        return Ok(Some(trial.into_proof(end)));
    }
    if depth == 0 {
        return Ok(None);
    }
    loop {
        solver.proceed()?;
        let refutable = refutable_rows(&trial.propagation.position, depth - 1, solver)?;
        if refutable.is_empty() {
            return Ok(None);
        }
        // The shortest refutations are used first. Each may shorten the others, or make them
        // needless, so they are made afresh.
        for inner in refutable {
            if trial.propagation.position.live.contains(inner.row)
                && let Some(proof) =
                    refute(&trial.propagation.position, inner.row, inner.depth, solver)?
            {
                trial.propagation.rule_out(proof);
                if let Some(end) = trial.propagation.propagate() {
                    return Ok(Some(trial.into_proof(end)));
                }
            }
        }
    }
}

/// The rows that singles refute, shortest proof first. If there are none, the first row that
/// suppositions nested `depth` deep refute.
fn refutable_rows(
    position: &Position<'_>,
    depth: usize,
    solver: Solver<'_>,
) -> Result<Vec<Refutable>, Halt> {
    let rows = scarcest_first(position, if depth == 0 { ANY_SIZE } else { NARROW });
    let mut refutable = Vec::new();
    for (tried, &row) in rows.iter().enumerate() {
        heed_stop(position, tried, solver)?;
        if let Some(proof) = refute_by_singles(position, row, Follow::Everything) {
            refutable.push(Refutable { length: proof.length, row, depth: 0 });
        }
    }
    if refutable.is_empty() && depth > 0 {
        for &row in &rows {
            if let Some(proof) = refute(position, row, depth, solver)? {
                return Ok(vec![Refutable { length: proof.length, row, depth }]);
            }
        }
    }
    refutable.sort_unstable();
    Ok(refutable)
}
