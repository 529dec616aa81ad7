//! One run of a search: draws on a source until a limit, the clock or the caller ends it.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use web_time::Instant;

use super::crew::with_crew;
use super::gauge::Gauge;
use super::learning::Learning;
use super::race::Race;
use super::solo::Solo;
use super::source::{Goal, Pull, Render, Source};
use super::{End, Engine, Progress, Report, Search, shard};
use crate::Count;
use crate::tree::{Route, Tree};

/// A search that ends within this many ticks, about two milliseconds, starts no thread.
const TICKS_ALONE: u32 = 12;

/// Takes a solution's rows and text.
pub(super) type Visit<'a> = dyn FnMut(&[usize], &[u8]) -> ControlFlow<()> + 'a;

pub(super) struct Run<'a> {
    search: Search<'a>,
    pub tree: Tree<'a>,
    /// The nodes whose subtrees are to be searched: the root, or a shard's.
    pub pieces: Vec<Route>,
    split: Option<u64>,
    goal: Goal,
    deadline: Option<Instant>,
    gauge: Gauge<'a>,
    pub race: Race<'a>,
    /// The solutions handed to the caller.
    pub listed: u64,
    /// Set if the run was ended outside of a step.
    pub end: Option<End>,
}

impl<'a> Run<'a> {
    pub fn new(search: Search<'a>, goal: Goal) -> Self {
        let deadline = search.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let (tree, shard) = (search.tree(goal), search.shard);
        let (pieces, race) = (vec![Route::new()], Race::new(&tree, &[], goal, false));
        let mut run = Self {
            search,
            tree,
            pieces,
            split: None,
            goal,
            deadline,
            gauge: Gauge::new(),
            race,
            listed: 0,
            end: None,
        };
        match shard.map(|shard| shard::plan(&run.tree.clone(), shard, &mut || run.idle_tick(None)))
        {
            Some(ControlFlow::Continue((pieces, split))) => {
                (run.pieces, run.split) = (pieces, Some(split))
            }
            Some(ControlFlow::Break(end)) => run.end = Some(end),
            None => {}
        }
        run.restart(goal);
        run
    }

    fn restart(&mut self, goal: Goal) {
        self.race = Race::new(&self.tree, &self.pieces, goal, self.search.engine == Engine::Auto);
        (self.goal, self.listed) = (goal, 0);
    }

    /// A source that runs on the calling thread.
    pub fn source(&self) -> Box<dyn Source + 'a> {
        match self.search.engine {
            Engine::Learn => Box::new(Learning::new(&self.tree, &self.pieces)),
            _ => Box::new(Solo::new(&self.tree, self.pieces.clone(), self.goal)),
        }
    }

    /// Runs to the end, on more threads if it takes long enough.
    pub fn finish(&mut self, render: &Render<'_>, visit: &mut Visit<'_>) -> Report {
        let source = &mut *self.source();
        if let Some(report) = self.drain(source, render, visit, Some(TICKS_ALONE)) {
            return report;
        }
        let (tree, goal) = (self.tree.clone(), self.goal);
        let threads =
            if self.search.engine == Engine::Learn { 1 } else { self.search.thread_count() };
        let consume = |source: &mut dyn Source| self.drain(source, render, visit, None);
        let report =
            (threads > 1).then(|| with_crew(&tree, threads, goal, render, source, consume));
        let report = report.flatten().unwrap_or_else(|| self.drain(source, render, visit, None));
        report.expect("only a number of ticks stops a drain short")
    }

    /// Searches again from the start, and returns up to `limit` solutions and how that went.
    pub fn list(&mut self, limit: Option<u64>) -> (Vec<Vec<usize>>, Report) {
        self.restart(Goal::List);
        self.search.limit = limit;
        let mut solutions = Vec::new();
        let report = self.finish(&|_, _| {}, &mut |rows, _| {
            solutions.push(rows.to_vec());
            ControlFlow::Continue(())
        });
        (solutions, report)
    }

    /// Hands solutions to `visit` until the search ends, or for a number of `ticks`.
    fn drain(
        &mut self,
        source: &mut dyn Source,
        render: &Render<'_>,
        visit: &mut Visit<'_>,
        mut ticks: Option<u32>,
    ) -> Option<Report> {
        let mut buffer = Vec::new();
        while ticks != Some(0) {
            match self.step(source) {
                ControlFlow::Break(end) => return Some(self.report(source, end)),
                ControlFlow::Continue(false) if self.race.is_mid_turn() => {}
                ControlFlow::Continue(false) => ticks = ticks.map(|ticks| ticks - 1),
                ControlFlow::Continue(true) => {
                    let (rows, text) = self.race.solution(source);
                    let text = text.unwrap_or_else(|| {
                        buffer.clear();
                        render(rows, &mut buffer);
                        &buffer
                    });
                    if visit(rows, text).is_break() {
                        return Some(self.report(source, End::Cancelled));
                    }
                }
            }
        }
        None
    }

    /// Pulls once. Continues with whether there is a new solution.
    pub fn step(&mut self, source: &mut dyn Source) -> ControlFlow<End, bool> {
        if let Some(end) =
            self.end.or((self.search.limit == Some(self.listed)).then_some(End::Limit))
        {
            return ControlFlow::Break(end);
        }
        // The caller may be slow with each solution, so ticks alone could come too seldom.
        if self.listed % 64 == 63 {
            self.check_time()?;
        }
        let pull = self.race.pull(source);
        if pull == Pull::Solution && self.goal == Goal::List {
            self.listed += 1;
            return ControlFlow::Continue(true);
        }
        if self.search.limit.is_some_and(|limit| self.found(source) == limit) {
            return ControlFlow::Break(End::Limit);
        }
        if pull == Pull::Done {
            return ControlFlow::Break(End::Exhausted);
        }
        if self.search.monitor.is_some() {
            let fraction =
                self.search.estimating.then(|| self.gauge.read(&self.tree, source)).flatten();
            self.tell_monitor(&Progress {
                solutions: self.found(source),
                nodes: self.race.nodes(source),
                fraction,
            })?;
        }
        self.check_time().map_continue(|()| false)
    }

    /// A tick of work that is not a source's.
    pub fn idle_tick(&mut self, fraction: Option<f64>) -> ControlFlow<End> {
        self.tell_monitor(&Progress { solutions: self.listed.into(), nodes: 0, fraction })?;
        self.check_time()
    }

    pub fn tell_monitor(&mut self, progress: &Progress) -> ControlFlow<End> {
        let Some(monitor) = &mut self.search.monitor else { return ControlFlow::Continue(()) };
        monitor(progress).map_break(|()| End::Cancelled)
    }

    pub fn check_time(&self) -> ControlFlow<End> {
        if self.search.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            ControlFlow::Break(End::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            ControlFlow::Break(End::Timeout)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn found(&self, source: &dyn Source) -> Count {
        let found = if self.goal == Goal::List {
            self.listed.into()
        } else {
            Count(self.race.count(source))
        };
        self.search.limit.into_iter().map(Count::from).fold(found, Count::min)
    }

    pub fn report(&self, source: &dyn Source, end: End) -> Report {
        Report {
            solutions: self.found(source),
            nodes: self.race.nodes(source),
            end,
            split: self.split,
        }
    }
}
