//! Takes a run to its end: hands its solutions to a sink, and moves a long one to more threads.

use std::ops::ControlFlow;

use super::{Run, Step};
use crate::count::Count;
use crate::report::{End, Progress, Report};
use crate::search::method::{Method, Render};
use crate::search::parallel;
use crate::search::plan::TICKS_BEFORE_THREADS;
use crate::search::sink::{Adviser, Others, Sink, Visit, keeper};

impl Run<'_> {
    /// Runs a count to its end.
    pub fn count(&mut self) -> Report {
        self.finish(&|_, _| {}, &mut |_, _| ControlFlow::Continue(()))
    }

    /// Runs a count until it ends, or the `adviser` stops it.
    pub fn count_with(&mut self, adviser: &mut dyn Adviser) -> Report {
        let visit = &mut |_: &[usize], _: &[u8]| ControlFlow::Continue(());
        self.finish_into(Sink {
            render: &|_, _| {},
            visit,
            buffer: Vec::new(),
            adviser: Some(adviser),
        })
    }

    /// Runs a listing to its end, and keeps the solutions.
    pub fn collect(&mut self) -> (Vec<Vec<usize>>, Report) {
        let mut solutions = Vec::new();
        let report = self.finish(&|_, _| {}, &mut keeper(&mut solutions));
        (solutions, report)
    }

    /// The same, unless an `adviser` stops it first, or its root changes.
    pub fn collect_with(&mut self, adviser: &mut dyn Adviser) -> (Vec<Vec<usize>>, Report) {
        let mut solutions = Vec::new();
        let report = self.finish_into(Sink {
            render: &|_, _| {},
            visit: &mut keeper(&mut solutions),
            buffer: Vec::new(),
            adviser: Some(adviser),
        });
        (solutions, report)
    }

    /// Runs to the end, on more threads if it takes long enough.
    pub fn finish(&mut self, render: &Render<'_>, visit: &mut Visit<'_>) -> Report {
        loop {
            let report =
                self.finish_into(Sink { render, visit, buffer: Vec::new(), adviser: None });
            if !self.start_afresh() {
                return report;
            }
            self.earlier.nodes = report.nodes;
        }
    }

    fn finish_into(&mut self, mut sink: Sink<'_>) -> Report {
        let render = sink.render;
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
                Step::Dropped => {}
                Step::Tick => {
                    // A lead on other threads may outrun the challengers' turns, which then never end.
                    self.consult_adviser(lead, sink)?;
                    if !self.portfolio.is_mid_turn() {
                        return ControlFlow::Continue(());
                    }
                }
            }
        }
    }

    fn consult_adviser(&mut self, lead: &dyn Method, sink: &mut Sink<'_>) -> ControlFlow<End> {
        let Some(adviser) = &mut sink.adviser else { return ControlFlow::Continue(()) };
        let mut progress = None;
        let Self { control, tree, portfolio, earlier, .. } = self;
        let others = Others { challengers: portfolio.challengers_work(), tree };
        adviser.advise(lead, others, &mut |fraction| {
            let progress = progress.get_or_insert_with(|| {
                let solutions = earlier.solutions_with(Count(portfolio.count(lead)));
                Progress::new(solutions, earlier.nodes + portfolio.nodes(lead), fraction)
            });
            progress.fraction = fraction.filter(|_| control.estimating);
            control.tick(progress)
        })
    }
}
