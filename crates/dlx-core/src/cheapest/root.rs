//! Starts the search of a model: whole, or a component at a time.
//!
//! The trees of components would multiply. But the cheapest solution is the cheapest of each, so given
//! any solution, each component can be improved while the others stay as they are.

use std::ops::ControlFlow;

use super::amount::Amount;
use super::heuristics::{suggest_tight_rows, take_greedily};
use super::model::Model;
use super::propagator::Fate;
use super::relaxation::Start;
use super::scoreboard::Scoreboard;
use super::subproblem::{ModelVariable, Subproblem};
use super::tree::{Aim, Tree};
use crate::relax::{Program, Variable};
use crate::report::End;

/// Offers the `board` every solution of `model` that could keep a place on it.
pub fn search(model: &Model, board: &mut Scoreboard<'_>) -> ControlFlow<End> {
    board.burn(2 * Program::cost(model.whole.program.ones()))?;
    let Some(root) = model.whole.after([]) else { return ControlFlow::Continue(()) };
    let start = Start::cold(&root);
    let bound = start.bound(&root);
    board.prove(bound.value, Amount::ZERO);
    take_greedily(model, &root, &[], &bound, board)?;
    if bound.value > board.budget() {
        return ControlFlow::Continue(());
    }
    suggest_tight_rows(model, &root, &bound, board);

    let components =
        if board.current_best().capacity == 1 { root.components() } else { Vec::new() };
    if !components.is_empty() {
        let is_done = Tree::new(model, board, Aim::AnySolution).search(root.clone(), &start)?;
        if is_done {
            return ControlFlow::Continue(());
        }
        if is_best_within(model, &root, board) {
            // A solution from elsewhere might differ in any component.
            board.takes_offers = false;
            improve_each(model, &root, components, board)?;
            board.takes_offers = true;
            return ControlFlow::Continue(());
        }
    }
    Tree::new(model, board, Aim::Proof { discount: Amount::ZERO }).search(root, &start)?;
    ControlFlow::Continue(())
}

/// Whether the best solution so far has the row that `variable` stands for.
fn is_in_best(model: &Model, variable: ModelVariable, board: &Scoreboard<'_>) -> bool {
    let best = board.current_best().solutions().next().unwrap_or_default();
    model.row(variable).is_some_and(|row| best.binary_search(&row.index()).is_ok())
}

/// Whether the best solution so far is one of `root`. It may have come from another model.
fn is_best_within(model: &Model, root: &Subproblem, board: &Scoreboard<'_>) -> bool {
    let decision = |row: Variable| {
        let is_taken = is_in_best(model, root.variables[row], board);
        (row, if is_taken { Fate::Taken } else { Fate::Dropped })
    };
    let Some(solved) = root.after(root.live_rows().map(decision)) else { return false };
    board.current_best().solutions().next() == Some(&model.solution(&solved.taken)[..])
}

/// What the best solution so far does in one component.
struct Share {
    taken: Vec<ModelVariable>,
    cost: u128,
}

impl Share {
    fn of(component: &Subproblem, model: &Model, board: &Scoreboard<'_>) -> Self {
        let mut share = Self { taken: Vec::new(), cost: 0 };
        for (&variable, &cost) in component.variables.iter().zip(&component.costs) {
            if is_in_best(model, variable, board) {
                share.taken.push(variable);
                share.cost += u128::from(cost);
            }
        }
        share
    }
}

fn improve_each(
    model: &Model,
    root: &Subproblem,
    components: Vec<Subproblem>,
    board: &mut Scoreboard<'_>,
) -> ControlFlow<End> {
    let mut shares: Vec<Share> =
        components.iter().map(|one| Share::of(one, model, board)).collect();
    let starts: Vec<Start> = components.iter().map(Start::cold).collect();
    // The most that each component could save.
    let saving = |index: usize| {
        Amount::of_total(shares[index].cost) - starts[index].bound(&components[index]).value
    };
    let savings: Vec<Amount> = (0..components.len()).map(saving).collect();
    let mut discount: Amount = savings.iter().copied().sum();

    for (index, component) in components.into_iter().enumerate() {
        discount = discount - savings[index];
        if savings[index] < Amount::from(1) {
            continue;
        }
        let mut among_others = component.clone();
        among_others.taken.clone_from(&root.taken);
        among_others.cost = root.cost;
        for other in shares[..index].iter().chain(&shares[index + 1..]) {
            among_others.taken.extend(&other.taken);
            among_others.cost += other.cost;
        }
        board.burn(Program::cost(among_others.taken.len()))?;
        Tree::new(model, board, Aim::Proof { discount }).search(among_others, &starts[index])?;
        shares[index] = Share::of(&component, model, board);
    }
    ControlFlow::Continue(())
}
