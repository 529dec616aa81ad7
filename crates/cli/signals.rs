//! The reasons for a run to end early: a signal, its deadline, and an output that has failed.

use std::ffi::c_int;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::disposition::is_ignored;
use crate::exit::Exit;

/// A copy may go to any thread.
#[derive(Clone, Default)]
pub(crate) struct Signals {
    deadline: Option<Instant>,
    interrupted: Arc<AtomicBool>,
    terminated: Arc<AtomicBool>,
    output_failed: Arc<AtomicBool>,
}

impl Signals {
    /// Starts the clock, and takes over Ctrl-C and SIGTERM, unless the parent ignores them.
    pub fn listen(timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let signals = Self { deadline, ..Self::default() };
        for (signal, received) in [(SIGINT, &signals.interrupted), (SIGTERM, &signals.terminated)] {
            if !is_ignored(signal) {
                // If a handler cannot be set, the signal still ends the process, only less tidily.
                flag::register(signal, Arc::clone(received)).ok();
            }
        }
        signals
    }

    /// Tells every thread that its work can no longer be printed.
    pub fn fail_output(&self) {
        self.output_failed.store(true, Ordering::Relaxed);
    }

    pub fn has_output_failed(&self) -> bool {
        self.output_failed.load(Ordering::Relaxed)
    }

    /// Whether work should end, for any reason.
    pub fn should_stop(&self) -> bool {
        self.has_output_failed() || self.cut_short().is_some()
    }

    /// Why work should end, if a signal or the clock says so.
    pub fn cut_short(&self) -> Option<Exit> {
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.received().or_else(|| is_late().then_some(Exit::TimedOut))
    }

    /// How the run is to end, if a signal has come.
    pub fn received(&self) -> Option<Exit> {
        if self.terminated.load(Ordering::Relaxed) {
            Some(Exit::Terminated)
        } else if self.interrupted.load(Ordering::Relaxed) {
            Some(Exit::Interrupted)
        } else {
            None
        }
    }
}

/// Ends the process, from any thread.
pub(crate) fn end_process(exit: Exit) -> ! {
    // Windows has no end by a signal. It would give exit code 3, which means a timeout.
    if cfg!(unix)
        && let Some(signal) = fatal_signal(exit)
    {
        low_level::emulate_default_handler(signal).ok();
    }
    std::process::exit(exit as i32)
}

/// A shell takes any exit code to mean that Ctrl-C was dealt with, and goes on with its loop.
fn fatal_signal(exit: Exit) -> Option<c_int> {
    let is_on_terminal =
        || io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    match exit {
        Exit::Terminated => Some(SIGTERM),
        Exit::Interrupted if is_on_terminal() => Some(SIGINT),
        _ => None,
    }
}
