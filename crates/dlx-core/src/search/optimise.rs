//! A search for the cheapest solutions: lists any, and then improves on them by branch and bound.

use std::ops::ControlFlow;

use super::run::Run;
use crate::cheapest::{Optimiser, Pieces, Priced};
use crate::report::{End, Report};
use crate::tree::Walker;

pub(super) fn cheapest(mut run: Run<'_>) -> (Vec<Priced>, Report) {
    // Any solutions will do to start with, and listing is best at finding that there are few.
    let (solutions, mut report) = run.collect();
    let listed = solutions.len() as u64;
    let mut optimiser = Optimiser::new(run.tree.matrix, solutions);
    if report.end == End::Limit {
        let mut pieces = Pieces { walker: Walker::new(&run.tree), routes: &run.pieces };
        let mut tick = || run.control.tick_without_nodes(listed, None);
        if let ControlFlow::Break(end) = optimiser.improve(&mut pieces, &mut tick) {
            report.end = end;
        }
        report.nodes += optimiser.nodes();
    }
    (optimiser.into_best(), report)
}
