//! A search for the cheapest solutions: branch and bound, with a listing beside it.
//!
//! Bounds are of little use where solutions are few and hard to find. The listing may then find the
//! first, or even all of them, which ends the search.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::allowance::OUTGROWN_BY;
use super::forecast::Forecaster;
use super::method::Method;
use super::run::{Run, Step};
use super::settings::{Question, Technique};
use super::weighing::weigh;
use crate::analyse::{Register, Whole};
use crate::cheapest::{Partner, Pieces, Priced, Scoreboard, Standing, optimise};
use crate::fuel::Fuel;
use crate::matrix::Row;
use crate::report::{End, Progress, Report};
use crate::tree::Walker;

/// Where the cheapest solutions are of too few classes, this many times as many are sought.
const WIDENING: u64 = 4;
/// The listing waits until branch and bound has had this much for each 1. An easy problem is over by then.
const HEAD_START_PER_ONE: Fuel = 250;
/// It then gets as much fuel while solutions are lacking, or if it should end within this many times
/// the fuel so far. Otherwise it gets a small share.
const END_IN_SIGHT: f64 = 8.0;
const SMALL_SHARE: Fuel = 32;
/// Weighing solves much the same relaxation as bounding does, but spends as much again on remainders.
const WEIGHING_TIMES_SPENT: Fuel = 4;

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
                    // The cheapest needs no test, and is what the caller is told of.
                    classes.extend(classes.is_empty().then_some(solution));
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
    let mut listing = Listing::new(run);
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
        listing.weigh(standing.spent);
    }
    let mut report = listing.report(end);
    report.solutions = (best.len() as u64).into();
    report.nodes += standing.nodes;
    report.least_cost = Some(standing.least_cost);
    run.settings.limit = Some(wanted);
    (best, report)
}

/// It stays on the calling thread, so that it offers the same solutions at the same points on any machine.
struct Listing<'r, 'a> {
    run: &'r mut Run<'a>,
    lead: Box<dyn Method + 'a>,
    forecaster: Forecaster<'a>,
    /// The fuel of the branch and bound, up to which the listing has had its share.
    shared_up_to: Fuel,
    /// What it may still spend.
    allowance: Fuel,
    listed: u64,
}

impl<'r, 'a> Listing<'r, 'a> {
    fn new(run: &'r mut Run<'a>) -> Self {
        let ones = run.root.residue.ones(run.tree.matrix);
        let is_alone = run.settings.insists_on == Some(Technique::Bounding);
        Self {
            lead: run.start_lead(),
            forecaster: Forecaster::new(&run.tree, &run.pieces),
            shared_up_to: if is_alone { Fuel::MAX } else { HEAD_START_PER_ONE * ones as Fuel },
            allowance: 0,
            listed: 0,
            run,
        }
    }

    fn report(&self, end: End) -> Report {
        self.run.report(&*self.lead, end)
    }

    /// Looks for the weights of a problem that bounds have refuted for so much `fuel`. The answer is
    /// known, so it does not matter if this is cut short.
    fn weigh(&mut self, fuel: Fuel) {
        if self.run.settings.analyses_whole_search() {
            let tick = &mut || self.run.control.check();
            let _ = weigh(&mut self.run.weigher.borrow_mut(), WEIGHING_TIMES_SPENT * fuel, tick);
        }
    }

    fn add_to_allowance(&mut self, standing: Standing) {
        let fuel = standing.spent - self.shared_up_to;
        if fuel <= 0 || !standing.takes_offers {
            return;
        }
        self.shared_up_to = standing.spent;
        let is_promising = standing.is_short || self.has_end_in_sight(standing);
        self.allowance += if is_promising { fuel } else { fuel / SMALL_SHARE };
    }

    fn has_end_in_sight(&mut self, standing: Standing) -> bool {
        let nodes = self.lead.nodes();
        let forecast = self.forecaster.forecast(nodes);
        let has_outgrown = nodes as f64 > OUTGROWN_BY * forecast.nodes;
        !has_outgrown && forecast.nodes * forecast.node_cost < END_IN_SIGHT * standing.spent as f64
    }
}

impl Partner for Listing<'_, '_> {
    fn tick(&mut self, standing: Standing, offer: &mut dyn FnMut(&[usize])) -> ControlFlow<End> {
        self.run.control.least_cost = Some(standing.least_cost);
        self.run.control.tick(&mut Progress::new(self.listed.into(), standing.nodes, None))?;
        self.add_to_allowance(standing);
        while standing.takes_offers && self.allowance > 0 {
            let fuel_before = self.run.fuel(&*self.lead);
            if self.run.step_alone(&mut self.lead)? == Step::Solution {
                self.listed += 1;
                offer(self.run.solution(&*self.lead).rows);
            }
            // The count of fuel starts again if the run does.
            self.allowance -= (self.run.fuel(&*self.lead) - fuel_before).max(1);
        }
        ControlFlow::Continue(())
    }
}
