//! A search for the cheapest solutions: branch and bound, with a listing as its partner.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::partner::Listing;
use super::run::Run;
use super::settings::Question;
use crate::analyse::{Register, Whole};
use crate::cheapest::{Pieces, Priced, Scoreboard, optimise};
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
                ControlFlow::Continue(true) => classes.push(solution),
                ControlFlow::Continue(false) => {}
                ControlFlow::Break(end) => {
                    report.end = end;
                    // The cheapest needs no test, and is what the caller is told of.
                    if classes.is_empty() {
                        classes.push(solution);
                    }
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
    let (best, mut report) = match run.settings.limit {
        Some(wanted) if wanted > 0 && run.early_end.is_none() => branch_and_bound(run, wanted),
        _ => all_by_cost(run),
    };
    let least_cost = report.least_cost.get_or_insert_default();
    least_cost.found = best.first().map(|solution| solution.cost);
    if let (Some(found), End::Exhausted | End::Limit) = (least_cost.found, report.end) {
        least_cost.bound = found;
    }
    (best, report)
}

fn all_by_cost(run: &mut Run<'_>) -> (Vec<Priced>, Report) {
    let (solutions, report) = run.collect();
    let priced = |rows: Vec<usize>| {
        let cost = run.tree.matrix.cost(&rows).expect("a solution is of the matrix's rows");
        Priced { cost, rows }
    };
    let mut all: Vec<Priced> = solutions.into_iter().map(priced).collect();
    all.sort_unstable();
    (all, report)
}

fn branch_and_bound(run: &mut Run<'_>, wanted: u64) -> (Vec<Priced>, Report) {
    let matrix = run.tree.matrix;
    let routes = run.pieces.clone();
    let mut pieces = Pieces { walker: Walker::new(&run.tree), routes: &routes };
    run.settings.limit = None;
    // The share of the listing that is done says nothing of the time that is left.
    run.control.estimating = false;
    let mut listing = Listing::new(run, wanted);
    let mut board = Scoreboard::new(matrix, wanted, &mut listing);
    let flow = optimise(matrix, &mut pieces, &mut board);
    let standing = board.standing();
    let best = board.into_best();

    let end = match flow {
        ControlFlow::Break(end @ (End::Timeout | End::Cancelled)) => end,
        _ if standing.is_short => End::Exhausted,
        _ => End::Limit,
    };
    if end == End::Exhausted && best.is_empty() {
        listing.explain(standing.spent);
    }
    let mut report = listing.report(end);
    report.solutions = (best.len() as u64).into();
    report.nodes += standing.nodes;
    report.least_cost = Some(standing.least_cost);
    run.settings.limit = Some(wanted);
    (best, report)
}
