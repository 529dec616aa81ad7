//! What a front end lends to a request.

use std::ops::ControlFlow;
use std::sync::Arc;

use dlx_core::{Engine, InstructionSet};

use crate::words::counted;

/// How to search, and when to give up. A copy may go to any thread.
#[derive(Clone)]
pub struct Settings {
    /// The method of search.
    pub engine: Engine,
    /// The vector instructions that may be used.
    pub instruction_set: InstructionSet,
    /// The most threads for one search; 0 is one for each core.
    pub threads: usize,
    /// Says whether work should end. It is asked often.
    pub stop: Arc<dyn Fn() -> bool + Send + Sync>,
}

/// One thread, with no end.
impl Default for Settings {
    fn default() -> Self {
        Self {
            engine: Engine::default(),
            instruction_set: InstructionSet::default(),
            threads: 1,
            stop: Arc::new(|| false),
        }
    }
}

impl Settings {
    /// For work that is itself one of several side by side.
    #[must_use]
    pub fn on_one_thread(&self) -> Self {
        Self { threads: 1, ..self.clone() }
    }
}

/// How far some long work has got.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The part that is done, from 0 to 1, if that is known.
    pub fraction: Option<f64>,
    /// What has been done, such as "3 puzzles".
    pub so_far: String,
}

impl Progress {
    /// So many things are `done`, perhaps of a known `total`.
    pub fn counting(done: u64, total: Option<u64>, noun: &str) -> Self {
        // Until one is done, nothing can be said of the time that is left.
        let total = total.filter(|_| done > 0);
        let fraction = total.map(|total| done as f64 / total as f64);
        Self { fraction, so_far: counted(done, noun) }
    }
}

/// Takes the results of [`Host::in_order`].
pub trait Collector<R> {
    /// Takes the next result, and breaks if it wants no more.
    fn take(&mut self, result: R) -> ControlFlow<()>;

    /// What the results so far come to.
    fn progress(&self) -> Progress;
}

/// A front end, as a request sees it. By default it shows nothing, and has no threads to lend.
pub trait Host {
    /// How to search, and when to give up.
    fn settings(&self) -> &Settings;

    /// Whether a search should spend a little time on knowing its [`Progress::fraction`].
    fn shows_progress(&self) -> bool {
        false
    }

    /// Is called often during long work, on the request's own thread. It breaks to end the work.
    fn tick(&self, _progress: impl FnOnce() -> Progress) -> ControlFlow<()> {
        if (self.settings().stop)() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Gives `collector` the result of `work` on each item, in order. It breaks if the collector
    /// did, or if work should end. An item that `is_large` is worth starting threads for.
    fn in_order<T: Send + 'static, R: Send + 'static>(
        &self,
        items: impl Iterator<Item = T> + Send + 'static,
        _is_large: impl Fn(&T) -> bool,
        work: impl Fn(T) -> R + Send + Sync + 'static,
        collector: &mut impl Collector<R>,
    ) -> ControlFlow<()> {
        for item in items {
            collector.take(work(item))?;
            self.tick(|| collector.progress())?;
        }
        ControlFlow::Continue(())
    }
}

impl Host for Settings {
    fn settings(&self) -> &Settings {
        self
    }
}
