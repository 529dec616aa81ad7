//! Reports a known number of results in order, and keeps the highest of their exit codes.

use std::ops::ControlFlow;

use commands::{Collector, Progress};

use crate::exit::Exit;

pub struct Tally<F> {
    report: F,
    /// What the progress bar counts, such as "file".
    noun: &'static str,
    total: usize,
    done: usize,
    worst: Exit,
}

impl<F> Tally<F> {
    pub fn new(total: usize, noun: &'static str, report: F) -> Self {
        Self { report, noun, total, done: 0, worst: Exit::Solved }
    }

    /// The exit code of work that ended with `flow`. If it stopped early and no report has said so,
    /// `stopped` is to, given the number that are done.
    pub fn finish(self, flow: ControlFlow<()>, stopped: impl FnOnce(usize) -> Exit) -> Exit {
        if flow.is_break() && self.done < self.total && !self.worst.is_cut_short() {
            return self.worst.max(stopped(self.done));
        }
        self.worst
    }
}

impl<R, F: FnMut(R) -> Exit> Collector<R> for Tally<F> {
    fn take(&mut self, result: R) -> ControlFlow<()> {
        let exit = (self.report)(result);
        self.worst = self.worst.max(exit);
        self.done += 1;
        if self.worst.is_cut_short() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn progress(&self) -> Progress {
        Progress::counting(self.done as u64, Some(self.total as u64), self.noun)
    }
}
