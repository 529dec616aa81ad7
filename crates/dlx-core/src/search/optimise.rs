//! A search for the cheapest solutions: lists any, and then improves on them by branch and bound.

use std::ops::ControlFlow;

use super::run::Run;
use crate::cheapest::{Optimiser, Priced};
use crate::report::{End, Report};
use crate::tree::Walker;

pub(super) fn cheapest(mut run: Run<'_>) -> (Vec<Priced>, Report) {
    // Any solutions will do to start with, and listing is best at finding that there are few.
    let (solutions, mut report) = run.collect();
    let listed = solutions.len() as u64;
    let mut optimiser = Optimiser::new(run.tree.matrix, solutions);
    if report.end == End::Limit {
        if let ControlFlow::Break(end) = improve(&mut optimiser, &mut run, listed) {
            report.end = end;
        }
        report.nodes += optimiser.nodes();
    }
    (optimiser.into_best(), report)
}

/// Searches each piece of the run for cheaper solutions than the `listed` ones.
fn improve(optimiser: &mut Optimiser<'_>, run: &mut Run<'_>, listed: u64) -> ControlFlow<End> {
    let mut walker = Walker::new(&run.tree);
    for piece in &run.pieces {
        if let Some(residue) = walker.residue_at(piece) {
            optimiser.improve(residue, &mut || run.control.tick_without_nodes(listed, None))?;
        }
    }
    ControlFlow::Continue(())
}
