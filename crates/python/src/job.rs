//! One call from Python: what it lends to its command, and how it ends.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use commands::{Collector, Host, Progress, Settings};
use pyo3::prelude::*;

use crate::errors::{catching_panics, timed_out};
use crate::pool;
use crate::watch::Watch;

/// What a call may use. The package has checked both.
#[derive(Clone, Copy, Default, FromPyObject)]
pub struct Limits {
    /// In seconds.
    timeout: Option<f64>,
    /// 0 is one for each core.
    threads: usize,
}

impl Limits {
    /// Starts the clock.
    pub fn watch(self) -> Arc<Watch> {
        let timeout = self.timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Arc::new(Watch::new(timeout))
    }
}

/// The host of a command.
pub struct Job<'j> {
    settings: Settings,
    /// It is called at each tick, and may hold the work back or end it.
    on_tick: Option<&'j dyn Fn() -> ControlFlow<()>>,
}

impl<'j> Job<'j> {
    pub fn new(limits: Limits, watch: Arc<Watch>) -> Self {
        let stop = Arc::new(move || watch.should_stop());
        let settings = Settings { threads: limits.threads, stop, ..Settings::default() };
        Self { settings, on_tick: None }
    }

    /// A report makes do with what it has if it is stopped, and nothing in it then shows that.
    pub fn whole<T>(&self, report: T) -> PyResult<T> {
        if (self.settings.stop)() { Err(timed_out("no whole report")) } else { Ok(report) }
    }

    pub fn on_tick(self, on_tick: &'j dyn Fn() -> ControlFlow<()>) -> Self {
        Self { on_tick: Some(on_tick), ..self }
    }
}

/// Runs `work` on the calling thread, without the GIL.
pub fn run<T: Send>(
    py: Python<'_>,
    limits: Limits,
    work: impl FnOnce(&Job<'_>) -> PyResult<T> + Send,
) -> PyResult<T> {
    let watch = limits.watch();
    let result = py.detach(|| catching_panics(|| work(&Job::new(limits, Arc::clone(&watch)))));
    // Threads that were working ahead have no more to do.
    watch.stop();
    match watch.take_raised() {
        Some(raised) => Err(raised),
        None => result,
    }
}

/// Like [`run`], for work that searches nothing.
pub fn run_plainly<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| catching_panics(work))
}

impl Host for Job<'_> {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn tick(&self, progress: impl FnOnce() -> Progress) -> ControlFlow<()> {
        if let Some(on_tick) = self.on_tick {
            on_tick()?;
        }
        self.settings.tick(progress)
    }

    fn in_order<T: Send + 'static, R: Send + 'static>(
        &self,
        items: impl Iterator<Item = T> + Send + 'static,
        is_large: impl Fn(&T) -> bool,
        work: impl Fn(T) -> R + Send + Sync + 'static,
        collector: &mut impl Collector<R>,
    ) -> ControlFlow<()> {
        pool::in_order(self, items, is_large, work, collector)
    }
}
