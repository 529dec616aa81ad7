//! Which deduction a proof takes next.

use std::cmp::Reverse;

use super::deduction::{Deduction, Effect, Reason};
use super::ladder::{Ladder, ORDER_MATTERS};
use super::patterns::{loops, propagation};
use super::position::Position;
use super::rating::Rating;
use super::submatrix::Row;
use crate::solve::Halt;

/// What it costs a reader to start on a supposition, in the units of its length. It is about that
/// of five moves.
const COST_OF_SUPPOSING: usize = 20;

/// Of the easiest deductions, the one after which singles go furthest.
///
/// A variant with clues may start with nearly every candidate, and the shortest suppositions would
/// then take out a hundred, one by one. So there they are chosen by what they gain.
pub(super) fn next_deduction(
    position: &Position<'_>,
    ladder: Ladder<'_>,
) -> Result<Option<Deduction>, Halt> {
    if let Some(empty) = position.columns_of_size(0).next() {
        return Ok(Some(Deduction {
            rating: Rating::CONTRADICTION,
            effect: Effect::Contradiction,
            reason: Reason::Column(empty),
        }));
    }
    if position.matrix.clues().is_none() {
        return easiest(position, ladder);
    }
    let patterns = Ladder { top: ladder.top.min(ORDER_MATTERS - 1), ..ladder };
    if let Some(deduction) = easiest(position, patterns)? {
        return Ok(Some(deduction));
    }
    let trials = ladder.every_trial(position)?;
    let before = freedom(position);
    let worth = |deduction: &Deduction| {
        let mut after = position.clone();
        deduction.apply(&mut after);
        let gain = propagation::propagated(position, after)
            .map_or(before, |after| before - freedom(&after));
        let cost = COST_OF_SUPPOSING + length(&deduction.reason);
        (gain / cost as u64, Reverse(deduction.rating))
    };
    Ok(trials.into_iter().min_by_key(|deduction| Reverse(worth(deduction))).map(as_told))
}

fn easiest(position: &Position<'_>, ladder: Ladder<'_>) -> Result<Option<Deduction>, Halt> {
    let easiest = ladder.climb(position, 0)?;
    let easiest = easiest.into_iter().map(|deduction| loops::closed(position, deduction));
    let best = easiest.min_by_key(|deduction| match deduction.effect {
        Effect::Remove(_) => rows_left_after_singles(position, deduction),
        Effect::Place(_) | Effect::Contradiction => 0,
    });
    Ok(best.map(as_told))
}

/// A contradiction is told as one, whatever found it.
fn as_told(deduction: Deduction) -> Deduction {
    match deduction.effect {
        Effect::Contradiction => Deduction { rating: Rating::CONTRADICTION, ..deduction },
        Effect::Place(_) | Effect::Remove(_) => deduction,
    }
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

/// How open a position is. A column's second row counts most, and each further one less.
fn freedom(position: &Position<'_>) -> u64 {
    /// Large, so that whole numbers will do, which are the same on every machine.
    const OF_A_HUGE_COLUMN: u64 = 1 << 20;
    let sizes = position.open_columns().map(|column| position.size(column).max(1) as u64);
    sizes.map(|size| OF_A_HUGE_COLUMN - OF_A_HUGE_COLUMN / size).sum()
}

/// How many candidates an argument turns on and off.
fn length(reason: &Reason) -> usize {
    match reason {
        Reason::Supposition(supposition) => supposition.length,
        Reason::Forcing { branches, .. } => {
            branches.iter().map(|branch| 2 * branch.links.len() + 2).sum()
        }
        _ => 0,
    }
}
