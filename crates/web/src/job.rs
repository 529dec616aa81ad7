//! The page as the host of a command.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use commands::{Host, Progress, Settings};
use web_time::Instant;

use crate::worker::{self, sent};

/// More reports than this would be too quick to read.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// Work that nobody asked for has no Stop button, so it gives up after this long.
const UNASKED_TIME: Duration = Duration::from_secs(3);

/// It has one thread. Unless it has a time limit, it ends early only with its worker.
pub struct Job {
    settings: Settings,
    last_report: Cell<Instant>,
}

impl Job {
    pub fn new() -> Self {
        Self { settings: Settings::default(), last_report: Cell::new(Instant::now()) }
    }

    pub fn for_at_most(limit: Duration) -> Self {
        let start = Instant::now();
        let stop = Arc::new(move || start.elapsed() >= limit);
        Self { settings: Settings { stop, ..Settings::default() }, ..Self::new() }
    }

    /// For what the page works out by itself, such as the level of a puzzle that was just opened.
    pub fn unasked() -> Self {
        Self::for_at_most(UNASKED_TIME)
    }

    /// Tells the page that so many puzzles are `done`.
    pub fn report_puzzles(&self, done: usize, total: usize) {
        self.report(|| Progress::counting(done as u64, Some(total as u64), "puzzle"));
    }

    fn report(&self, progress: impl FnOnce() -> Progress) {
        if self.last_report.get().elapsed() >= REPORT_INTERVAL {
            let Progress { fraction, so_far } = progress();
            worker::progress(sent(&worker::Progress { fraction, so_far }));
            self.last_report.set(Instant::now());
        }
    }
}

impl Host for Job {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn shows_progress(&self) -> bool {
        true
    }

    fn tick(&self, progress: impl FnOnce() -> Progress) -> ControlFlow<()> {
        self.report(progress);
        if (self.settings.stop)() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
