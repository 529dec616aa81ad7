//! Searches each piece of a problem for its cheapest solutions, and first for its fewest fees.

use std::ops::ControlFlow;

use super::fee::Fee;
use super::model::Model;
use super::root;
use super::scoreboard::Scoreboard;
use crate::matrix::{Matrix, Residue};
use crate::report::End;
use crate::tree::{Route, Walker};

/// The parts of a tree that are to be searched.
pub(crate) struct Pieces<'p> {
    pub walker: Walker<'p>,
    /// Each leads to a single node.
    pub routes: &'p [Route],
}

impl Pieces<'_> {
    /// `None` if it is dead.
    fn residue(&mut self, route: &Route) -> Option<Residue> {
        if route.steps.is_empty() {
            Some(route.root.residue.clone())
        } else {
            self.walker.residue_at(route)
        }
    }
}

/// Offers the `board` every solution of `pieces` that could keep a place on it.
pub(crate) fn optimise(
    matrix: &Matrix,
    pieces: &mut Pieces<'_>,
    board: &mut Scoreboard<'_>,
) -> ControlFlow<End> {
    let costs = board.incumbents.costs.clone();
    if let Some(fee) = Fee::find(matrix, &costs) {
        board.start_counting_fees(fee.times.clone(), fee.amount);
        search(pieces, board, u128::MAX, |residue| Model::new(matrix, &fee.times, &residue, 0))?;
        // Every solution that pays fewer has been offered.
        let Some(fees) = board.stop_counting_fees() else { return ControlFlow::Continue(()) };

        let paid = fees * u128::from(fee.amount);
        let one_more_fee = paid + u128::from(fee.amount);
        search(pieces, board, one_more_fee, |residue| {
            Model::new(&fee.matrix, &fee.extras, &fee.paid_exactly(fees as u32, residue)?, paid)
        })?;
        // Only the solutions with more fees have not been searched.
        if board.incumbents.cost_to_beat().is_some_and(|cost| cost <= one_more_fee) {
            return ControlFlow::Continue(());
        }
    }
    search(pieces, board, u128::MAX, |residue| Model::new(matrix, &costs, &residue, 0))
}

/// Searches the model of each piece that has one. No solution outside them is below `least_elsewhere`.
fn search(
    pieces: &mut Pieces<'_>,
    board: &mut Scoreboard<'_>,
    least_elsewhere: u128,
    model_of: impl Fn(Residue) -> Option<Model>,
) -> ControlFlow<End> {
    let routes = pieces.routes;
    for (index, route) in routes.iter().enumerate() {
        board.burn(0)?;
        let Some(residue) = pieces.residue(route) else { continue };
        // Nothing is known of the pieces that are still to come.
        let is_last = index + 1 == routes.len();
        board.start_piece(residue.clone(), if is_last { least_elsewhere } else { 0 });
        if let Some(model) = model_of(residue) {
            root::search(&model, board)?;
        }
    }
    ControlFlow::Continue(())
}
