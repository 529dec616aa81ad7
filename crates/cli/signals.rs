//! The reasons for a run to end early: Ctrl-C, its deadline, and an output that has failed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::exit::Exit;

/// A copy may go to any thread.
#[derive(Clone, Default)]
pub(crate) struct Signals {
    deadline: Option<Instant>,
    interrupted: Arc<AtomicBool>,
    output_failed: Arc<AtomicBool>,
    /// While this is set, Ctrl-C ends the process at once.
    blocked: Arc<AtomicBool>,
}

impl Signals {
    /// Starts the clock, and takes over Ctrl-C.
    pub fn listen(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let signals = Self { deadline, ..Self::default() };
        // If a handler cannot be set, Ctrl-C still ends the process, only less tidily.
        let code = Exit::Interrupted as i32;
        flag::register_conditional_shutdown(SIGINT, code, Arc::clone(&signals.blocked)).ok();
        flag::register(SIGINT, Arc::clone(&signals.interrupted)).ok();
        signals
    }

    /// Runs something that cannot look up to see Ctrl-C. Nothing may be waiting to be printed.
    pub fn blocking<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.blocked.store(true, Ordering::SeqCst);
        let result = wait();
        self.blocked.store(false, Ordering::SeqCst);
        result
    }

    /// Tells every thread that its work can no longer be printed.
    pub fn fail_output(&self) {
        self.output_failed.store(true, Ordering::Relaxed);
    }

    /// Whether work should end, for any reason.
    pub fn should_stop(&self) -> bool {
        self.output_failed.load(Ordering::Relaxed) || self.cut_short().is_some()
    }

    /// Why work should end, if the user or the clock says so.
    pub fn cut_short(&self) -> Option<Exit> {
        if self.interrupted.load(Ordering::Relaxed) {
            Some(Exit::Interrupted)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Some(Exit::TimedOut)
        } else {
            None
        }
    }
}
