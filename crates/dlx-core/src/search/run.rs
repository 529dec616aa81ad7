//! One run of a search: draws on a source until a limit, the clock or the caller ends it.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::Instant;

use super::crew::with_crew;
use super::gauge::Gauge;
use super::solo::Solo;
use super::source::{Goal, Pull, Render, Source};
use super::{End, Progress, Report, Search};
use crate::Count;
use crate::tree::{Route, Tree};

/// A search that ends within this many ticks, about two milliseconds, starts no thread.
const TICKS_ALONE: u32 = 8;

/// Takes a solution's rows and text.
pub(super) type Visit<'a> = dyn FnMut(&[usize], &[u8]) -> ControlFlow<()> + 'a;

pub(super) struct Run<'a> {
    search: Search<'a>,
    pub tree: Tree<'a>,
    goal: Goal,
    deadline: Option<Instant>,
    gauge: Gauge<'a>,
    /// The solutions handed to the caller.
    pub listed: u64,
}

impl<'a> Run<'a> {
    pub fn new(search: Search<'a>, goal: Goal) -> Self {
        let deadline = search.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self { tree: search.tree(), search, goal, deadline, gauge: Gauge::new(), listed: 0 }
    }

    pub fn solo(&self) -> Solo<'a> {
        Solo::new(&self.tree, vec![Route::new()], self.goal)
    }

    /// Runs to the end, on more threads if it takes long enough.
    pub fn finish(mut self, render: &Render<'_>, visit: &mut Visit<'_>) -> Report {
        let mut solo = self.solo();
        if let Some(report) = self.drain(&mut solo, render, visit, Some(TICKS_ALONE)) {
            return report;
        }
        let (tree, goal, threads) = (self.tree.clone(), self.goal, self.search.thread_count());
        let consume = |source: &mut dyn Source| self.drain(source, render, visit, None);
        let report = (threads > 1).then(|| with_crew(&tree, threads, goal, render, &solo, consume));
        let report = report.flatten().unwrap_or_else(|| self.drain(&mut solo, render, visit, None));
        report.expect("only a number of ticks stops a drain short")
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
                ControlFlow::Continue(false) => ticks = ticks.map(|ticks| ticks - 1),
                ControlFlow::Continue(true) => {
                    let (rows, text) = self.solution(source);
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
        if self.search.limit == Some(self.listed) {
            return ControlFlow::Break(End::Limit);
        }
        // The caller may be slow with each solution, so ticks alone could come too seldom.
        if self.listed % 64 == 63 {
            self.check_time()?;
        }
        let pull = source.pull();
        if pull == Pull::Solution {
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
            self.tell_monitor(Progress {
                solutions: self.found(source),
                nodes: source.nodes(),
                fraction,
            })?;
        }
        self.check_time().map_continue(|()| false)
    }

    pub fn solution<'s>(&'s self, source: &'s dyn Source) -> (&'s [usize], Option<&'s [u8]>) {
        source.solution()
    }

    pub fn tell_monitor(&mut self, progress: Progress) -> ControlFlow<End> {
        let Some(monitor) = &mut self.search.monitor else { return ControlFlow::Continue(()) };
        monitor(&progress).map_break(|()| End::Cancelled)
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
        let found =
            if self.goal == Goal::List { self.listed.into() } else { Count(source.count()) };
        self.search.limit.into_iter().map(Count::from).fold(found, Count::min)
    }

    pub fn report(&self, source: &dyn Source, end: End) -> Report {
        Report { solutions: self.found(source), nodes: source.nodes(), end }
    }
}
