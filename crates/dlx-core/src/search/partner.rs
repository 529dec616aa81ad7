//! The listing that takes turns beside a branch and bound.
//!
//! Bounds are of little use where solutions are few and hard to find. A listing may then find the first,
//! or even all of them, which ends the search. Where the bound is already the least cost, a second listing
//! of just the rows that it allows may find the solution that meets it.

use std::ops::ControlFlow;

use super::allowance::OUTGROWN_BY;
use super::challengers::USUAL_WEIGHING;
use super::control::Control;
use super::forecast::Forecaster;
use super::method::Method;
use super::run::{Run, Step};
use super::settings::{Question, Settings, Technique};
use super::weighing::weigh;
use crate::certify::Verdict;
use crate::cheapest::{Partner, Standing};
use crate::fuel::Fuel;
use crate::matrix::Residue;
use crate::report::{End, Progress, Report};
use crate::tree::{Root, Route};

/// The listing waits until branch and bound has had this much for each 1. An easy problem is over by then.
const HEAD_START_PER_ONE: Fuel = 250;
/// It then gets as much fuel while solutions are lacking, or if it should end within this many times
/// the fuel so far. Otherwise it gets a small share.
const END_IN_SIGHT: f64 = 8.0;
const SMALL_SHARE: Fuel = 32;
/// Weighing solves much the same relaxation as bounding does, but spends as much again on remainders.
const WEIGHING_TIMES_SPENT: Fuel = 4;
/// The listing of tight rows gets as much fuel too, until it has had a few seconds' worth.
const LONG_TIGHT_SEARCH: Fuel = 3_000_000_000;

/// It stays on the calling thread, so that it offers the same solutions at the same points on any machine.
pub(super) struct Listing<'r, 'a> {
    run: &'r mut Run<'a>,
    lead: Box<dyn Method + 'a>,
    forecaster: Forecaster<'a>,
    /// The fuel of the branch and bound, up to which the listing has had its share.
    shared_up_to: Fuel,
    /// What it may still spend.
    allowance: Fuel,
    listed: u64,
    wanted: u64,
    tight: Option<Tight<'a>>,
}

/// A listing of just the tight rows.
struct Tight<'a> {
    run: Run<'a>,
    lead: Box<dyn Method + 'a>,
    /// The fuel that it may have spent so far.
    allowance: Fuel,
}

impl<'r, 'a> Listing<'r, 'a> {
    /// So many solutions are `wanted`.
    pub fn new(run: &'r mut Run<'a>, wanted: u64) -> Self {
        let ones = run.root.residue.ones(run.tree.matrix);
        let is_alone = run.settings.insists_on == Some(Technique::Bounding);
        Self {
            lead: run.start_lead(),
            forecaster: Forecaster::new(&run.tree, &run.pieces),
            shared_up_to: if is_alone { Fuel::MAX } else { HEAD_START_PER_ONE * ones as Fuel },
            allowance: 0,
            listed: 0,
            wanted,
            tight: None,
            run,
        }
    }

    pub fn report(&self, end: End) -> Report {
        self.run.report(&*self.lead, end)
    }

    /// Looks for the weights of a problem that bounds have refuted for so much `fuel`. The answer is
    /// known, so it does not matter if this is cut short.
    pub fn explain(&mut self, fuel: Fuel) {
        let _ = self.weigh(WEIGHING_TIMES_SPENT * fuel);
    }

    /// Lets weighing have so much `fuel` in all. The search is exhausted if that refutes the problem.
    fn weigh(&mut self, fuel: Fuel) -> ControlFlow<End> {
        if !self.run.settings.analyses_whole_search() {
            return ControlFlow::Continue(());
        }
        let weigher = &mut *self.run.weigher.borrow_mut();
        weigh(weigher, fuel, &mut || self.run.control.check())?;
        match weigher.verdict() {
            Some(Verdict::Refuted(_)) => ControlFlow::Break(End::Exhausted),
            Some(Verdict::Filled(_)) | None => ControlFlow::Continue(()),
        }
    }

    fn add_to_allowance(&mut self, standing: Standing) {
        let fuel = standing.spent - self.shared_up_to;
        if fuel <= 0 {
            return;
        }
        self.shared_up_to = standing.spent;
        if let Some(tight) = &mut self.tight {
            tight.allowance +=
                if tight.allowance < LONG_TIGHT_SEARCH { fuel } else { fuel / SMALL_SHARE };
        }
        let is_promising = standing.is_short || self.has_end_in_sight(standing);
        self.allowance += if is_promising { fuel } else { fuel / SMALL_SHARE };
    }

    fn list_tight_rows(&mut self, offer: &mut dyn FnMut(&[usize])) -> ControlFlow<End> {
        while let Some(Tight { run, lead, allowance }) = &mut self.tight
            && run.fuel(&**lead) < *allowance
        {
            match run.step_alone(lead) {
                ControlFlow::Continue(Step::Solution) => offer(run.solution(&**lead).rows),
                ControlFlow::Continue(Step::Dropped | Step::Tick) => self.run.control.check()?,
                ControlFlow::Break(_) => self.tight = None,
            }
        }
        ControlFlow::Continue(())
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
        if !standing.takes_offers {
            return ControlFlow::Continue(());
        }
        self.add_to_allowance(standing);
        let has_started = standing.spent >= self.shared_up_to;
        if has_started && standing.least_cost.found.is_none() {
            // No bound sees a remainder, and the listing's own turns at weighing come late.
            self.weigh(USUAL_WEIGHING.min(standing.spent))?;
        }
        self.list_tight_rows(offer)?;
        while self.allowance > 0 {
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

    fn look_within(&mut self, tight: Residue) {
        // Analysis is of the whole matrix, and could start it afresh on that.
        let settings = Settings { analyses: false, limit: Some(self.wanted), ..self.run.settings };
        let mut run = Run::new(self.run.tree.matrix, Question::List, settings, Control::default());
        run.start_on(vec![Route::whole(&Root::new(tight))], Question::List);
        self.tight = Some(Tight { lead: run.start_lead(), run, allowance: 0 });
    }
}
