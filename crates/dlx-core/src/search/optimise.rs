//! A search for the cheapest solutions: lists any, and then improves on them by branch and bound.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::run::Run;
use super::settings::Question;
use crate::analyse::{Register, Whole};
use crate::cheapest::{Optimiser, Pieces, Priced};
use crate::matrix::Row;
use crate::report::{End, Report};
use crate::tree::Walker;

/// Where the cheapest solutions are of too few classes, this many times as many are sought.
const WIDENING: u64 = 4;

pub(super) fn cheapest(mut run: Run<'_>) -> (Vec<Priced>, Report) {
    if run.settings.up_to_symmetry && run.settings.limit.is_none_or(|limit| limit > 1) {
        cheapest_classes(&mut run)
    } else {
        cheapest_solutions(&mut run)
    }
}

/// Seeks ever more of the cheapest solutions, until they are of enough classes.
fn cheapest_classes(run: &mut Run<'_>) -> (Vec<Priced>, Report) {
    let wanted = run.settings.limit.unwrap_or(u64::MAX);
    let whole = Rc::new(Whole::new(run.tree.matrix));
    loop {
        let (solutions, mut report) = cheapest_solutions(run);
        let mut register = Register::new(Rc::clone(&whole), run.settings.memory);
        let mut classes = Vec::new();
        for solution in solutions {
            if classes.len() as u64 == wanted {
                break;
            }
            let rows = solution.rows.iter().copied().map(Row::from).collect();
            match register.add(rows, &mut || run.control.tick_without_nodes(0, None)) {
                ControlFlow::Continue(is_first) => classes.extend(is_first.then_some(solution)),
                ControlFlow::Break(end) => {
                    report.end = end;
                    break;
                }
            }
        }
        let has_enough = classes.len() as u64 == wanted;
        if has_enough || report.end != End::Limit {
            report.solutions = (classes.len() as u64).into();
            if has_enough && report.end == End::Exhausted {
                report.end = End::Limit;
            }
            return (classes, report);
        }
        run.earlier.nodes = report.nodes;
        run.settings.limit = run.settings.limit.map(|limit| limit.saturating_mul(WIDENING));
        run.start_on(run.pieces.clone(), Question::List);
    }
}

fn cheapest_solutions(run: &mut Run<'_>) -> (Vec<Priced>, Report) {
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
