//! Finds a path of deductions through a puzzle, and leaves out those that it does not need.

use super::bit_set::BitSet;
use super::deduction::{Deduction, Effect, Reason};
use super::ladder::Ladder;
use super::position::Position;
use crate::Halt;

/// A deduction, with the rows that it takes to be out already.
pub(super) struct Entry {
    pub deduction: Deduction,
    pub needs: BitSet,
}

/// Reasons until the grid is full, a column is empty or nothing more follows; or, if `first_only`,
/// until one digit is placed.
pub(super) fn prove(
    start: &Position<'_>,
    ladder: Ladder<'_>,
    first_only: bool,
) -> Result<Vec<Entry>, Halt> {
    let (mut position, mut path) = (start.clone(), Vec::new());
    while let Some(deduction) = next(&position, ladder)? {
        let last = match deduction.effect {
            Effect::Place(row) => first_only && start.matrix.candidate(row).is_some(),
            Effect::Remove(_) => false,
            Effect::Contradiction => true,
        };
        let needs = needs(&position, &deduction);
        deduction.apply(&mut position);
        path.push(Entry { deduction, needs });
        if last {
            break;
        }
    }
    Ok(prune(start, path))
}

/// Of the easiest deductions, the one after which singles go furthest.
fn next(position: &Position<'_>, ladder: Ladder<'_>) -> Result<Option<Deduction>, Halt> {
    if let Some(column) = position.with_size(0).next() {
        let (effect, reason) = (Effect::Contradiction, Reason::Column(column));
        return Ok(Some(Deduction { technique: "contradiction", rating: 0, effect, reason }));
    }
    let left_after = |deduction: &Deduction| {
        let Effect::Remove(_) = deduction.effect else { return 0 };
        let mut position = position.clone();
        deduction.apply(&mut position);
        while let Some(row) =
            { position.with_size(1).flat_map(|column| position.rows(column)).next() }
        {
            position.place(row, &mut |_| {});
        }
        position.live.len()
    };
    Ok(ladder.climb(position, 0)?.into_iter().min_by_key(left_after))
}

fn needs(position: &Position<'_>, deduction: &Deduction) -> BitSet {
    let mut needs = position.matrix.set([]);
    match &deduction.reason {
        Reason::Supposition(supposition) => needs |= &supposition.needs,
        _ => deduction
            .premises(position)
            .into_iter()
            .for_each(|column| needs |= &position.matrix.columns[column].rows),
    }
    &needs - &position.live
}

/// Keeps the contradiction, or else the digits that are placed, and whatever those rest on.
fn prune(start: &Position<'_>, path: Vec<Entry>) -> Vec<Entry> {
    let matrix = start.matrix;
    let refutes =
        path.last().is_some_and(|entry| matches!(entry.deduction.effect, Effect::Contradiction));
    let is_goal = |entry: &Entry| match entry.deduction.effect {
        Effect::Place(row) => !refutes && matrix.candidate(row).is_some(),
        Effect::Remove(_) => false,
        Effect::Contradiction => true,
    };
    // A row that a goal rules out needs no other step, once that goal is reached.
    let (mut free, mut position) = (matrix.set([]), start.clone());
    let mut ledger = Vec::new();
    for entry in &path {
        let before = position.live.clone();
        entry.deduction.apply(&mut position);
        ledger.push((&entry.needs - &free, &before - &position.live));
        if let (Effect::Place(row), true) = (&entry.deduction.effect, is_goal(entry)) {
            free |= &matrix.conflicts[*row];
        }
    }
    let (mut wanted, mut kept) = (matrix.set([]), Vec::new());
    for (entry, (needs, out)) in path.into_iter().zip(ledger).rev() {
        if is_goal(&entry) || out.intersects(&wanted) {
            wanted |= &needs;
            kept.push(entry);
        }
    }
    kept.reverse();
    kept
}
