//! Quick tries at good solutions, which prove nothing.

use std::ops::ControlFlow;

use super::amount::Amount;
use super::bound::Bound;
use super::model::Model;
use super::propagator::{Clash, Fate, Propagator};
use super::relaxation::Relaxation;
use super::scoreboard::Scoreboard;
use super::split::{WHOLE_TOLERANCE, is_fractional};
use super::subproblem::{Decision, Subproblem};
use crate::relax::Variable;
use crate::report::End;

/// A dive gives up after so many dead ends.
const MOST_DEAD_ENDS: u32 = 8;

/// Has the partner look for a solution of a `root` that costs no more than its `bound`.
pub fn suggest_tight_rows(
    model: &Model,
    root: &Subproblem,
    bound: &Bound,
    board: &mut Scoreboard<'_>,
) {
    if !board.takes_offers {
        return;
    }
    let cost = bound.value.rounded_up();
    let gap = Amount::of_total(cost) - bound.value;
    let tight = root.live_rows().filter(|&row| bound.reduced[row] <= gap);
    let variables = tight.map(|row| root.variables[row]).chain(root.taken.iter().copied());
    board.tell_of_tight_rows(cost, variables.filter_map(|variable| model.row(variable)).collect());
}

/// Takes each row that is of use: first those of `favourites`, and then by their reduced costs.
pub fn take_greedily(
    model: &Model,
    subproblem: &Subproblem,
    favourites: &[Variable],
    bound: &Bound,
    board: &mut Scoreboard<'_>,
) -> ControlFlow<End> {
    let mut propagator = Propagator::new(&subproblem.program);
    let is_solution = fill(&mut propagator, subproblem, favourites, bound).is_ok();
    if is_solution && Amount::of_total(subproblem.cost_with(&propagator)) <= board.budget() {
        board.offer(&model.solution(&subproblem.taken_with(&propagator)));
    }
    board.burn(subproblem.pass())
}

fn fill(
    propagator: &mut Propagator<'_>,
    subproblem: &Subproblem,
    favourites: &[Variable],
    bound: &Bound,
) -> Result<(), Clash> {
    take_those_of_use(propagator, favourites)?;
    let mut others: Vec<Variable> = subproblem.live_rows().collect();
    others.retain(|&row| propagator.is_live(row) && propagator.helps(row));
    others.sort_unstable_by_key(|&row| (bound.reduced[row], row));
    take_those_of_use(propagator, &others)?;
    for row in subproblem.live_rows() {
        if propagator.is_live(row) {
            propagator.decide(row, Fate::Dropped)?;
        }
    }
    propagator.settle()
}

fn take_those_of_use(propagator: &mut Propagator<'_>, rows: &[Variable]) -> Result<(), Clash> {
    propagator.settle()?;
    for &row in rows {
        if propagator.is_live(row) && propagator.helps(row) {
            propagator.decide(row, Fate::Taken)?;
            propagator.settle()?;
        }
    }
    Ok(())
}

/// Takes the rows of a relaxation's solution, the largest amount first. A whole one is thus offered.
pub fn round(
    model: &Model,
    relaxation: &Relaxation,
    board: &mut Scoreboard<'_>,
) -> ControlFlow<End> {
    let Relaxation { subproblem, amounts, bound, .. } = relaxation;
    let mut used: Vec<Variable> =
        subproblem.live_rows().filter(|&row| amounts[row] > WHOLE_TOLERANCE).collect();
    used.sort_by(|&a, &b| amounts[b].total_cmp(&amounts[a]));
    take_greedily(model, subproblem, &used, bound, board)
}

/// Takes the fractional row that the relaxation likes best, solves that again, and so on down. A row that
/// leads nowhere is dropped instead.
pub fn dive(model: &Model, top: &Relaxation, board: &mut Scoreboard<'_>) -> ControlFlow<End> {
    let mut latest: Option<Relaxation> = None;
    let mut dead_ends = 0;
    while dead_ends < MOST_DEAD_ENDS {
        let relaxation = latest.as_ref().unwrap_or(top);
        let amounts = &relaxation.amounts;
        let rows = || relaxation.subproblem.live_rows();
        let fractional = rows().filter(|&row| is_fractional(amounts[row]));
        let Some(likeliest) = fractional.max_by(|&a, &b| amounts[a].total_cmp(&amounts[b])) else {
            break;
        };
        let whole = rows().filter(|&row| amounts[row] >= 1.0 - WHOLE_TOLERANCE);
        let taken = whole.chain([likeliest]).map(|row| (row, Fate::Taken));
        let mut next = go_down(relaxation, taken, board)?;
        if next.is_none() {
            dead_ends += 1;
            next = go_down(relaxation, [(likeliest, Fate::Dropped)], board)?;
        }
        let Some(next) = next else { break };
        round(model, &next, board)?;
        latest = Some(next);
    }
    ControlFlow::Continue(())
}

fn go_down(
    relaxation: &Relaxation,
    decisions: impl IntoIterator<Item = Decision>,
    board: &mut Scoreboard<'_>,
) -> ControlFlow<End, Option<Relaxation>> {
    match relaxation.child(decisions, board)? {
        Some(child) => Relaxation::solve(child, &relaxation.start(), None, board),
        None => ControlFlow::Continue(None),
    }
}
