//! Finds a path of deductions through a puzzle, and leaves out those that it does not need.

use super::choice::next_deduction;
use super::clue::Domains;
use super::consequences::ruled_out;
use super::deduction::{Deduction, Effect, Reason};
use super::grounds::Grounds;
use super::ladder::Ladder;
use super::patterns::{clues, confined};
use super::position::Position;
use super::submatrix::{RowSet, Submatrix};
use crate::solve::Halt;

/// How far to reason. A contradiction, or a position where nothing follows, ends it sooner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    NextDigit,
    FullGrid,
}

/// A deduction on a path, with what the pruning needs to know of it.
struct PathStep<'m> {
    deduction: Deduction,
    /// The rows that it takes to be out already.
    needs: RowSet,
    /// The rows that it places or rules out.
    settles: RowSet,
    live_before: RowSet,
    /// For a step from a clue.
    grounds: Option<Grounds<'m>>,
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
        let clue = deduction.reason.clue().map(|clue| start.matrix.clue(clue));
        let grounds = clue.map(|clue| Grounds::new(&position, clue));
        let needs = needs(&position, &deduction);
        let live_before = position.live.clone();
        deduction.apply(&mut position);
        let settles = &live_before - &position.live;
        path.push(PathStep { deduction, needs, settles, live_before, grounds });
        if is_last {
            break;
        }
    }
    Ok(replay(start, prune(start, path)))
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
fn prune<'m>(start: &Position<'_>, mut path: Vec<PathStep<'m>>) -> Vec<PathStep<'m>> {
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
            out_by_results |= matrix.column_conflicts(row);
        }
    }

    let mut needed = matrix.row_set([]);
    let mut kept = Vec::new();
    for mut step in path.into_iter().rev() {
        if is_result(&step.deduction) || step.settles.intersects(&needed) {
            loosen(matrix, &mut step, &mut needed);
            needed |= &step.needs;
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Has a step from a clue need as little as it can, and still settle what later steps have
/// `needed` of it. Whatever else it then rules out is needed of no earlier step.
fn loosen(matrix: &Submatrix<'_>, step: &mut PathStep<'_>, needed: &mut RowSet) {
    let Some(grounds) = &mut step.grounds else { return };
    let clue = grounds.clue;
    let Deduction { effect, reason, .. } = &mut step.deduction;
    let lost = |domains: &Domains| {
        let narrowed = match &*reason {
            Reason::Confined(_, required) => confined::narrow(clue, domains, required),
            _ => clue.narrow(domains),
        };
        narrowed.map(|narrowed| matrix.rows_lost(clue, domains, &narrowed))
    };
    let wanted = &step.settles & needed;
    let follows = |domains: &Domains| match (&*reason, &*effect) {
        (Reason::Required(required), _) => {
            clues::requires(clue, domains, required.digit, &required.cells)
        }
        (_, Effect::Remove(_)) => lost(domains).is_some_and(|lost| wanted.is_subset(&lost)),
        (_, Effect::Place(_)) => {
            clue.narrow(domains).is_some_and(|left| left.iter().all(|digits| digits.len() == 1))
        }
        (_, Effect::Contradiction) => clue.refutes(domains),
    };
    let of_house = match *reason {
        Reason::Confined(column, _) => &step.needs & matrix.rows_of(column),
        _ => matrix.row_set([]),
    };
    step.needs -= &of_house;
    // Rows that are needed anyway cost nothing more, so the others are put back first.
    grounds.loosen(&(&step.needs - needed), &follows);
    grounds.loosen(&step.needs, &follows);
    step.needs &= &grounds.needs();
    step.needs |= &of_house;
    if let (Reason::Clue(_) | Reason::Confined(..), Effect::Remove(out)) = (&*reason, effect)
        && let Some(lost) = lost(&grounds.domains)
    {
        *needed -= &lost;
        *out = lost;
    }
}

/// Has each step also remove those rows that it rules out which a pruned step had removed before.
fn replay(start: &Position<'_>, path: Vec<PathStep<'_>>) -> Vec<Deduction> {
    let mut position = start.clone();
    let mut deductions = Vec::new();
    for PathStep { mut deduction, live_before, settles, .. } in path {
        if let Effect::Remove(out) = &mut deduction.effect {
            let live_after = &live_before - &settles;
            *out |= &(&ruled_out(&position, &deduction.reason) - &live_after);
            *out &= &position.live;
        }
        deduction.apply(&mut position);
        deductions.push(deduction);
    }
    deductions
}
