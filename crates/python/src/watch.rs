//! Says when work should end: at its deadline, on Ctrl-C, or once nobody wants it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// A look at the signals takes the GIL, which a busy thread holds for 5 ms at a time. Looking this
/// often then costs a twentieth of the time, and Ctrl-C still feels immediate.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Any thread may ask it.
pub struct Watch {
    deadline: Option<Instant>,
    is_stopped: AtomicBool,
    /// The Python thread that called. Only there can Python's signal handlers run.
    caller: ThreadId,
    signals: Mutex<Signals>,
}

struct Signals {
    next_look: Instant,
    /// What a handler raised, which is `KeyboardInterrupt` as a rule.
    raised: Option<PyErr>,
}

impl Watch {
    /// It is made on the thread that called, and its time counts from now.
    pub fn new(timeout: Option<Duration>) -> Self {
        let now = Instant::now();
        Self {
            deadline: timeout.and_then(|timeout| now.checked_add(timeout)),
            is_stopped: AtomicBool::new(false),
            caller: thread::current().id(),
            signals: Mutex::new(Signals { next_look: now + BETWEEN_LOOKS, raised: None }),
        }
    }

    pub fn should_stop(&self) -> bool {
        let now = Instant::now();
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            self.stop();
        }
        if !self.is_stopped.load(Ordering::Relaxed) && thread::current().id() == self.caller {
            self.look_at_signals(now);
        }
        self.is_stopped.load(Ordering::Relaxed)
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// The exception of the signal that stopped the work, if one did.
    pub fn take_raised(&self) -> Option<PyErr> {
        self.signals.lock().ok()?.raised.take()
    }

    fn look_at_signals(&self, now: Instant) {
        let Ok(mut signals) = self.signals.lock() else { return };
        if now < signals.next_look {
            return;
        }
        // An interpreter that is shutting down cannot be attached to, and has no more signals.
        if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
            signals.raised = Some(raised);
            self.stop();
        }
        signals.next_look = Instant::now() + BETWEEN_LOOKS;
    }
}
