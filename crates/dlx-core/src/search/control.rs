//! How the caller watches a search and cuts it short: a monitor, a flag and a timeout.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::report::{End, LeastCost, Progress};

type Monitor<'a> = dyn FnMut(&Progress) -> ControlFlow<()> + 'a;

#[derive(Default)]
pub(super) struct Control<'a> {
    pub monitor: Option<Box<Monitor<'a>>>,
    /// Whether the monitor wants a [`Progress::fraction`].
    pub estimating: bool,
    /// What the monitor is told of the least cost, whichever method ticks.
    pub least_cost: Option<LeastCost>,
    pub cancel: Option<&'a AtomicBool>,
    pub timeout: Option<Duration>,
    deadline: Option<Instant>,
}

impl Control<'_> {
    /// The timeout counts from this call. One that is past the clock's range never runs out.
    pub fn start_clock(&mut self) {
        self.deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    }

    /// Breaks if the flag is set or the time has run out.
    pub fn check(&self) -> ControlFlow<End> {
        if self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return ControlFlow::Break(End::Cancelled);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return ControlFlow::Break(End::Timeout);
        }
        ControlFlow::Continue(())
    }

    /// Tells the monitor of `progress`, and then does a [`check`](Self::check).
    pub fn tick(&mut self, progress: &mut Progress) -> ControlFlow<End> {
        if let Some(monitor) = &mut self.monitor {
            progress.least_cost = self.least_cost;
            monitor(progress).map_break(|()| End::Cancelled)?;
        }
        self.check()
    }

    /// A [`tick`](Self::tick) during work that has no nodes to show, such as probing.
    pub fn tick_without_nodes(
        &mut self,
        solutions: u64,
        fraction: Option<f64>,
    ) -> ControlFlow<End> {
        self.tick(&mut Progress::new(solutions.into(), 0, fraction))
    }
}
