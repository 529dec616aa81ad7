//! Finds a path of deductions through a puzzle, and leaves out those that it does not need.

use super::consequences::ruled_out;
use super::deduction::{Deduction, Effect, Reason};
use super::ladder::Ladder;
use super::patterns::loops;
use super::position::Position;
use super::rating::Rating;
use super::submatrix::{Row, RowSet};
use crate::solve::Halt;

/// How far to reason. A contradiction, or a position where nothing follows, ends it sooner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    NextDigit,
    FullGrid,
}

/// A deduction on a path, with what the pruning needs to know of it.
struct PathStep {
    deduction: Deduction,
    /// The rows that it takes to be out already.
    needs: RowSet,
    /// The rows that it places or rules out.
    settles: RowSet,
    live_before: RowSet,
}

pub(super) fn prove(
    start: &Position<'_>,
    ladder: Ladder<'_>,
    goal: Goal,
) -> Result<Vec<Deduction>, Halt> {
    let mut position = start.clone();
    let mut path = Vec::new();
    while let Some(deduction) = next_deduction(&position, ladder)? {
        let is_last = match deduction.effect {
            Effect::Place(row) => goal == Goal::NextDigit && start.matrix.placement(row).is_some(),
            Effect::Remove(_) => false,
            Effect::Contradiction => true,
        };
        let needs = needs(&position, &deduction);
        let live_before = position.live.clone();
        deduction.apply(&mut position);
        let settles = &live_before - &position.live;
        path.push(PathStep { deduction, needs, settles, live_before });
        if is_last {
            break;
        }
    }
    Ok(replay(start, prune(start, path)))
}

/// Of the easiest deductions, the one after which singles go furthest.
fn next_deduction(position: &Position<'_>, ladder: Ladder<'_>) -> Result<Option<Deduction>, Halt> {
    if let Some(empty) = position.columns_of_size(0).next() {
        return Ok(Some(Deduction {
            rating: Rating::CONTRADICTION,
            effect: Effect::Contradiction,
            reason: Reason::Column(empty),
        }));
    }
    let easiest = ladder.climb(position, 0)?;
    let easiest = easiest.into_iter().map(|deduction| loops::closed(position, deduction));
    Ok(easiest.min_by_key(|deduction| match deduction.effect {
        Effect::Remove(_) => rows_left_after_singles(position, deduction),
        Effect::Place(_) | Effect::Contradiction => 0,
    }))
}

fn rows_left_after_singles(position: &Position<'_>, deduction: &Deduction) -> usize {
    let mut position = position.clone();
    deduction.apply(&mut position);
    while let Some(row) = first_single(&position) {
        position.place(row);
    }
    position.live.len()
}

fn first_single(position: &Position<'_>) -> Option<Row> {
    let column = position.columns_of_size(1).next()?;
    position.rows(column).next()
}

/// The rows that a deduction takes to be out already.
fn needs(position: &Position<'_>, deduction: &Deduction) -> RowSet {
    let matrix = position.matrix;
    if let Reason::Supposition(supposition) = &deduction.reason {
        return &supposition.needs - &position.live;
    }
    let mut rows = matrix.row_set([]);
    for column in deduction.premises(matrix) {
        rows |= matrix.rows_of(column);
    }
    &rows - &position.live
}

/// Keeps the results, which are the contradiction or else the digits that are placed, and whatever
/// those rest on.
fn prune(start: &Position<'_>, mut path: Vec<PathStep>) -> Vec<PathStep> {
    let matrix = start.matrix;
    let refutes = path.iter().any(|step| matches!(step.deduction.effect, Effect::Contradiction));
    let is_result = |deduction: &Deduction| match deduction.effect {
        Effect::Place(row) => !refutes && matrix.placement(row).is_some(),
        Effect::Remove(_) => false,
        Effect::Contradiction => true,
    };

    // A row that a result rules out needs no other step, once that result is reached.
    let mut out_by_results = matrix.row_set([]);
    for step in &mut path {
        step.needs -= &out_by_results;
        if let Effect::Place(row) = step.deduction.effect
            && is_result(&step.deduction)
        {
            out_by_results |= matrix.conflicts(row);
        }
    }

    let mut needed = matrix.row_set([]);
    let mut kept = Vec::new();
    for step in path.into_iter().rev() {
        if is_result(&step.deduction) || step.settles.intersects(&needed) {
            needed |= &step.needs;
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Has each step also remove those rows that it rules out which a pruned step had removed before.
fn replay(start: &Position<'_>, path: Vec<PathStep>) -> Vec<Deduction> {
    let mut position = start.clone();
    let mut deductions = Vec::new();
    for PathStep { mut deduction, live_before, .. } in path {
        if let Effect::Remove(out) = &mut deduction.effect {
            *out |= &(&ruled_out(&position, &deduction.reason) - &live_before);
        }
        deduction.apply(&mut position);
        deductions.push(deduction);
    }
    deductions
}
