//! One run of a search: draws on its methods until a limit, the clock or the caller ends it.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::control::Control;
use super::method::{Method, Pull, Render, Solution};
use super::plan::{Plan, TICKS_BEFORE_THREADS};
use super::portfolio::{self, Portfolio};
use super::progress::ProgressMeter;
use super::settings::{Question, Settings};
use super::{parallel, shard};
use crate::count::Count;
use crate::matrix::{Matrix, Residue};
use crate::report::{End, Progress, Report};
use crate::tree::{Route, Table, Tree};

/// The caller may be slow with each solution, so ticks alone could come too seldom. The clock and
/// the flag are also checked once in this many solutions.
const SOLUTIONS_PER_CHECK: u64 = 64;

/// Takes a solution's rows and text.
pub(super) type Visit<'a> = dyn FnMut(&[usize], &[u8]) -> ControlFlow<()> + 'a;

pub(super) struct Run<'a> {
    pub settings: Settings,
    pub control: Control<'a>,
    pub tree: Tree<'a>,
    /// The nodes whose subtrees are to be searched: the root, or a shard's.
    pub pieces: Vec<Route>,
    /// The fingerprint of the split into shards.
    split: Option<u64>,
    /// Why the run ended, if it did so while that split was being made.
    pub early_end: Option<End>,
    question: Question,
    plan: Plan,
    portfolio: Portfolio<'a>,
    meter: ProgressMeter<'a>,
    /// The solutions handed to the caller.
    listed: u64,
}

/// What a step gave, if the run goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Solution,
    Tick,
}

/// Where solutions go.
struct Sink<'s> {
    render: &'s Render<'s>,
    visit: &'s mut Visit<'s>,
    buffer: Vec<u8>,
}

impl Sink<'_> {
    fn accept(&mut self, solution: Solution<'_>) -> ControlFlow<End> {
        let text = match solution.text {
            Some(text) => text,
            None => {
                self.buffer.clear();
                (self.render)(solution.rows, &mut self.buffer);
                &self.buffer
            }
        };
        (self.visit)(solution.rows, text).map_break(|()| End::Cancelled)
    }
}

impl<'a> Run<'a> {
    pub fn new(
        matrix: &'a Matrix,
        question: Question,
        settings: Settings,
        mut control: Control<'a>,
    ) -> Self {
        control.start_clock();
        let root = Residue::root(matrix);
        let plan = Plan::new(matrix, &root, question, &settings);
        let tree = Tree {
            matrix,
            root: Arc::new(root),
            root_engine: plan.root_engine,
            packing: plan.packing,
            level: settings.instruction_set.level(),
            table: plan.memo_bytes.map(|bytes| Arc::new(Table::new(bytes))),
        };
        let meter = ProgressMeter::new();

        let mut pieces = vec![Route::new()];
        let mut split = None;
        let mut early_end = None;
        if let Some(shard) = settings.shard {
            match shard::share(&tree, shard, &mut || control.tick_without_nodes(0, None)) {
                ControlFlow::Continue(share) => {
                    pieces = share.pieces;
                    split = Some(share.fingerprint);
                }
                ControlFlow::Break(end) => early_end = Some(end),
            }
        }

        Self {
            portfolio: Portfolio::new(&plan, &tree, &pieces, question),
            settings,
            control,
            tree,
            pieces,
            split,
            early_end,
            question,
            plan,
            meter,
            listed: 0,
        }
    }

    /// Goes back to the start of the same pieces, with another question.
    pub fn restart(&mut self, question: Question) {
        self.question = question;
        self.plan = Plan::new(self.tree.matrix, &self.tree.root, question, &self.settings);
        self.portfolio = Portfolio::new(&self.plan, &self.tree, &self.pieces, question);
        self.listed = 0;
    }

    /// Starts the plan's lead, on the calling thread.
    pub fn start_lead(&self) -> Box<dyn Method + 'a> {
        portfolio::start(self.plan.lead, &self.tree, &self.pieces, self.question)
    }

    /// Runs a count to its end.
    pub fn count(&mut self) -> Report {
        self.finish(&|_, _| {}, &mut |_, _| ControlFlow::Continue(()))
    }

    /// Runs a listing to its end, and keeps the solutions.
    pub fn collect(&mut self) -> (Vec<Vec<usize>>, Report) {
        let mut solutions = Vec::new();
        let report = self.finish(&|_, _| {}, &mut |rows, _| {
            solutions.push(rows.to_vec());
            ControlFlow::Continue(())
        });
        (solutions, report)
    }

    /// Runs to the end, on more threads if it takes long enough.
    pub fn finish<'s>(&mut self, render: &'s Render<'s>, visit: &'s mut Visit<'s>) -> Report {
        let mut sink = Sink { render, visit, buffer: Vec::new() };
        let lead = &mut *self.start_lead();
        for _ in 0..TICKS_BEFORE_THREADS {
            if let ControlFlow::Break(end) = self.drain_to_tick(lead, &mut sink) {
                return self.report(lead, end);
            }
        }
        let Some(pool) = parallel::Pool::start(self.plan.threads()) else {
            return self.drain(lead, &mut sink);
        };
        let tree = self.tree.clone();
        pool.take_over(lead, &tree, self.question, render, |lead| self.drain(lead, &mut sink))
    }

    /// Hands solutions to `sink` until the search ends.
    fn drain(&mut self, lead: &mut dyn Method, sink: &mut Sink<'_>) -> Report {
        loop {
            if let ControlFlow::Break(end) = self.drain_to_tick(lead, sink) {
                return self.report(lead, end);
            }
        }
    }

    /// Hands solutions to `sink` until there is a tick after which the lead could be replaced.
    fn drain_to_tick(&mut self, lead: &mut dyn Method, sink: &mut Sink<'_>) -> ControlFlow<End> {
        loop {
            match self.step(lead)? {
                Step::Solution => sink.accept(self.solution(lead))?,
                Step::Tick if self.portfolio.is_mid_turn() => {}
                Step::Tick => return ControlFlow::Continue(()),
            }
        }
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

        let pull = self.portfolio.pull(lead);
        if pull == Pull::Solution && self.question == Question::List {
            self.listed += 1;
            return ControlFlow::Continue(Step::Solution);
        }
        if self.settings.limit.is_some_and(|limit| self.found(lead) == limit) {
            return ControlFlow::Break(End::Limit);
        }
        if pull == Pull::Done {
            return ControlFlow::Break(End::Exhausted);
        }
        self.tick(lead)?;
        ControlFlow::Continue(Step::Tick)
    }

    /// The solution that the latest step gave.
    pub fn solution<'s>(&'s self, lead: &'s dyn Method) -> Solution<'s> {
        self.portfolio.solution(lead)
    }

    pub fn report(&self, lead: &dyn Method, end: End) -> Report {
        Report {
            solutions: self.found(lead),
            nodes: self.portfolio.nodes(lead),
            end,
            split: self.split,
        }
    }

    fn tick(&mut self, lead: &dyn Method) -> ControlFlow<End> {
        if self.control.monitor.is_none() {
            return self.control.check();
        }
        let fraction =
            if self.control.estimating { self.meter.fraction(&self.tree, lead) } else { None };
        let solutions = self.found(lead);
        let nodes = self.portfolio.nodes(lead);
        self.control.tick(&Progress { solutions, nodes, fraction })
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
