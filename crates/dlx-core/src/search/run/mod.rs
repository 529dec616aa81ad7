//! One run of a search: draws on its methods until a limit, the clock or the caller ends it.

mod drain;
mod restart;

use std::ops::ControlFlow;
use std::sync::Arc;

use super::control::Control;
use super::method::{Method, Pull, Solution};
use super::plan::Plan;
use super::portfolio::{self, Portfolio};
use super::progress::ProgressMeter;
use super::settings::{Question, Settings, Shard};
use super::shard;
use super::switch::Switch;
use super::weighing::{SharedWeigher, weigh};
use crate::analyse::Sift;
use crate::certify::Weigher;
use crate::count::Count;
use crate::fuel::Fuel;
use crate::matrix::{Matrix, Residue};
use crate::report::{End, Progress, Report, Structure};
use crate::tree::{Root, Route, Tree};

/// The caller may be slow with each solution, so ticks alone could come too seldom. The clock and
/// the flag are also checked once in this many solutions.
const SOLUTIONS_PER_CHECK: u64 = 64;

/// What a run had come to before it last started afresh.
#[derive(Default)]
pub(super) struct Earlier {
    pub nodes: u64,
    /// There are known to be at least this many.
    pub solutions: Count,
    /// Those that are outside the current pieces.
    pub added: Count,
    /// Whether what the current pieces hold are solutions to the caller's question.
    pub counts_solutions: bool,
}

impl Earlier {
    /// The solutions to tell the caller of, if so many have been `found` in the current pieces.
    fn solutions_with(&self, mut found: Count) -> Count {
        if !self.counts_solutions {
            return self.solutions.clone();
        }
        found += &self.added;
        found.max(self.solutions.clone())
    }
}

pub(super) struct Run<'a> {
    pub settings: Settings,
    pub control: Control<'a>,
    pub tree: Tree<'a>,
    /// The whole problem.
    pub root: Arc<Root>,
    /// The nodes whose subtrees are to be searched: the root, a shard's, or those that analysis left.
    pub pieces: Vec<Route>,
    /// What a solution must pass to be listed, if only one of each class is.
    pub sieve: Option<Box<dyn Sift + 'a>>,
    /// The fingerprint of the split into shards.
    pub split: Option<u64>,
    /// What was used to come to the pieces.
    pub structure: Structure,
    /// Why the run ended, if it did so while the pieces were being made.
    pub early_end: Option<End>,
    pub earlier: Earlier,
    pub weigher: SharedWeigher<'a>,
    filling: Filling,
    switch: Switch,
    question: Question,
    plan: Plan,
    portfolio: Portfolio<'a>,
    meter: ProgressMeter<'a>,
    /// The solutions handed to the caller.
    listed: u64,
}

/// Whether the root has been told of the columns that every solution fills.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Filling {
    /// The weigher has not ended.
    Awaited,
    /// It has just been told, and the run has broken off so as to start afresh.
    Fresh,
    /// It has been, or never will be.
    Settled,
}

/// What a step gave, if the run goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Solution,
    /// A solution that did not pass the sieve.
    Dropped,
    Tick,
}

impl<'a> Run<'a> {
    /// A run of the whole problem.
    pub fn new(
        matrix: &'a Matrix,
        question: Question,
        settings: Settings,
        mut control: Control<'a>,
    ) -> Self {
        control.start_clock();
        let root = Root::new(Residue::root(matrix));
        let pieces = vec![Route::whole(&root)];
        let plan = Plan::new(matrix, &pieces, question, &settings);
        let tree = plan.tree(matrix, &pieces, settings.instruction_set.level());
        let weigher = SharedWeigher::new(Weigher::new(matrix).into());
        Self {
            portfolio: Portfolio::new(&plan, &tree, &pieces, question, &weigher),
            weigher,
            filling: Filling::Awaited,
            switch: Switch::new(&settings),
            settings,
            control,
            tree,
            root,
            pieces,
            sieve: None,
            split: None,
            structure: Structure::default(),
            early_end: None,
            earlier: Earlier { counts_solutions: true, ..Earlier::default() },
            question,
            plan,
            meter: ProgressMeter::new(),
            listed: 0,
        }
    }

    /// Starts afresh, on any `pieces` and with any question.
    pub fn start_on(&mut self, pieces: Vec<Route>, question: Question) {
        self.replan(pieces, question);
        self.listed = 0;
    }

    /// Returns the portfolio that it had.
    fn replan(&mut self, pieces: Vec<Route>, question: Question) -> Portfolio<'a> {
        let matrix = self.tree.matrix;
        self.plan = Plan::new(matrix, &pieces, question, &self.settings);
        self.tree = self.plan.tree(matrix, &pieces, self.tree.level);
        let portfolio = Portfolio::new(&self.plan, &self.tree, &pieces, question, &self.weigher);
        self.structure.is_ordered |= pieces.iter().any(|piece| piece.root.order.is_some());
        self.pieces = pieces;
        self.question = question;
        self.switch = Switch::new(&self.settings);
        self.meter = ProgressMeter::new();
        std::mem::replace(&mut self.portfolio, portfolio)
    }

    /// Leaves a run that has not been started with only its own shard, if it is one.
    pub fn keep_own_shard(&mut self) {
        let Some(shard) = self.settings.shard else { return };
        self.early_end = self.start_on_shard(shard).break_value();
    }

    fn start_on_shard(&mut self, shard: Shard) -> ControlFlow<End> {
        self.fill_beforehand()?;
        let pieces = self.share_of(&[Arc::clone(&self.root)], shard)?;
        self.start_on(pieces, self.question);
        ControlFlow::Continue(())
    }

    /// The pieces below `roots` that fall to `shard`.
    pub fn share_of(&mut self, roots: &[Arc<Root>], shard: Shard) -> ControlFlow<End, Vec<Route>> {
        let tick = &mut || self.control.tick_without_nodes(0, None);
        let share = shard::share(&self.tree, roots, shard, tick)?;
        self.split = Some(share.fingerprint);
        ControlFlow::Continue(share.pieces)
    }

    /// Notes what a count came to, before the run starts afresh. Breaks if it was cut short.
    pub fn carry_over(&mut self, report: Report) -> ControlFlow<End, Count> {
        self.earlier.nodes = report.nodes;
        self.earlier.solutions = self.earlier.solutions_with(report.solutions.clone());
        match report.end {
            End::Exhausted | End::Limit => ControlFlow::Continue(report.solutions),
            end => ControlFlow::Break(end),
        }
    }

    /// Starts the plan's lead, on the calling thread.
    pub fn start_lead(&self) -> Box<dyn Method + 'a> {
        portfolio::start(self.plan.lead, &self.tree, &self.pieces, self.question, &self.weigher)
    }

    /// Pulls once.
    pub fn step(&mut self, lead: &mut dyn Method) -> ControlFlow<End, Step> {
        if let Some(end) = self.early_end {
            return ControlFlow::Break(end);
        }
        if self.settings.limit == Some(self.listed) {
            return ControlFlow::Break(End::Limit);
        }
        if (self.listed + 1).is_multiple_of(SOLUTIONS_PER_CHECK) {
            self.control.check()?;
        }
        self.consider_ordering(lead)?;

        let pull = self.portfolio.pull(lead);
        if pull == Pull::Solution && self.question == Question::List && self.passes_sieve(lead)? {
            self.listed += 1;
            return ControlFlow::Continue(Step::Solution);
        }
        if self.settings.limit.is_some_and(|limit| self.found(lead) == limit) {
            return ControlFlow::Break(End::Limit);
        }
        if pull == Pull::Done {
            return ControlFlow::Break(End::Exhausted);
        }
        if pull == Pull::Solution && self.sieve.is_some() {
            // The lead is partway through a slice, where it could not be replaced.
            return ControlFlow::Continue(Step::Dropped);
        }
        self.tick(lead)?;
        if self.filling == Filling::Awaited {
            let allowance = self.plan.filling_allowance(lead.usage().fuel);
            weigh(&mut self.weigher.borrow_mut(), allowance, &mut || self.control.check())?;
            self.heed_weigher();
        }
        if self.filling == Filling::Fresh {
            return ControlFlow::Break(End::Cancelled);
        }
        ControlFlow::Continue(Step::Tick)
    }

    /// Pulls once on a `lead` that stays on the calling thread. It is replaced if the run starts afresh.
    pub fn step_alone(&mut self, lead: &mut Box<dyn Method + 'a>) -> ControlFlow<End, Step> {
        let flow = self.step(&mut **lead);
        if self.filling != Filling::Fresh && !self.switch.is_found() {
            return flow;
        }
        self.earlier.nodes += self.portfolio.nodes(&**lead);
        self.start_afresh();
        *lead = self.start_lead();
        ControlFlow::Continue(Step::Tick)
    }

    /// The fuel that its methods have spent since it last started afresh.
    pub fn fuel(&self, lead: &dyn Method) -> Fuel {
        lead.usage().fuel + self.portfolio.challengers_work().fuel
    }

    fn passes_sieve(&mut self, lead: &dyn Method) -> ControlFlow<End, bool> {
        let Some(sieve) = &mut self.sieve else { return ControlFlow::Continue(true) };
        let Solution { rows, root, .. } = self.portfolio.solution(lead);
        let solutions = self.earlier.solutions_with(self.listed.into());
        let nodes = self.earlier.nodes + self.portfolio.nodes(lead);
        let mut progress = Progress::new(solutions, nodes, self.meter.latest());
        sieve.passes(root, rows, &mut || self.control.tick(&mut progress))
    }

    /// The solution that the latest step gave.
    pub fn solution<'s>(&'s self, lead: &'s dyn Method) -> Solution<'s> {
        self.portfolio.solution(lead)
    }

    pub fn report(&self, lead: &dyn Method, end: End) -> Report {
        let mut report = self.report_of(self.found(lead), end);
        report.nodes += self.portfolio.nodes(lead);
        report.structure.absorb(self.portfolio.structure.clone());
        report
    }

    /// A report that leaves out the work since the run last started afresh.
    pub fn report_of(&self, solutions: Count, end: End) -> Report {
        Report {
            solutions,
            nodes: self.earlier.nodes,
            end,
            split: self.split,
            structure: self.structure.clone(),
            certificate: self.weigher.borrow().certificate(),
            least_cost: None,
        }
    }

    fn tick(&mut self, lead: &dyn Method) -> ControlFlow<End> {
        if self.control.monitor.is_none() {
            return self.control.check();
        }
        let fraction =
            if self.control.estimating { self.meter.fraction(&self.tree, lead) } else { None };
        self.control.tick(&mut self.progress(lead, fraction))
    }

    fn progress(&self, lead: &dyn Method, fraction: Option<f64>) -> Progress {
        let solutions = self.earlier.solutions_with(self.found(lead));
        let nodes = self.earlier.nodes + self.portfolio.nodes(lead);
        Progress::new(solutions, nodes, fraction)
    }

    /// The solutions so far. A count may pass its limit, but is never reported to have.
    fn found(&self, lead: &dyn Method) -> Count {
        let found = match self.question {
            Question::List => Count::from(self.listed),
            Question::Count { .. } => Count(self.portfolio.count(lead)),
        };
        match self.settings.limit {
            Some(limit) => found.min(Count::from(limit)),
            None => found,
        }
    }
}
