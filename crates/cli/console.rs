//! Standard output, standard error and the progress bar, kept in order for any thread.

use std::io::{self, ErrorKind, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::exit::Exit;
use crate::final_document::FinalDocument;
use crate::messages::Messages;
use crate::output::Output;
use crate::progress::Bar;
use crate::signals::Signals;

/// Whoever needs both locks takes the output's first.
pub(crate) struct Console {
    output: Mutex<Output>,
    bar: Mutex<Bar>,
    pub final_document: FinalDocument,
    messages: Messages,
    signals: Signals,
    /// Whether a person is reading standard output.
    pub is_terminal: bool,
    has_told_why: AtomicBool,
}

impl Console {
    pub fn new(messages: Messages, signals: Signals) -> Self {
        Self {
            output: Mutex::new(Output::new()),
            bar: Mutex::new(Bar::new()),
            final_document: FinalDocument::default(),
            messages,
            signals,
            is_terminal: io::stdout().is_terminal(),
            has_told_why: AtomicBool::new(false),
        }
    }

    pub fn print(&self, bytes: &[u8]) {
        let mut output = self.output();
        output.stand_in.clear();
        if output.has_room_for(bytes) {
            output.keep(bytes);
        } else {
            self.write(&mut output, |output| output.flush(bytes));
        }
    }

    /// Has `bytes` printed if the run ends before anything else is.
    pub fn set_stand_in(&self, bytes: Vec<u8>) {
        self.output().stand_in = bytes;
    }

    pub fn flush(&self) {
        self.write(&mut self.output(), |output| output.flush(&[]));
    }

    pub fn flush_if_stale(&self) {
        if self.output().is_stale() {
            self.flush();
        }
    }

    /// Writes all that is waiting, and drops whatever is printed later.
    pub fn close(&self) {
        self.write(&mut self.output(), |output| {
            self.final_document.write(output);
            output.close();
        });
    }

    /// Reports an output that has failed. Returns what that makes of a run that came to `exit`.
    pub fn report_failure(&self, exit: Exit) -> Exit {
        let error = self.output().error.take();
        match error {
            None => exit,
            Some(error) if error.kind() == ErrorKind::BrokenPipe => Exit::Solved,
            Some(error) => {
                self.tell(|messages| messages.note(&format!("cannot write the output: {error}")));
                exit.max(Exit::Failed)
            }
        }
    }

    /// Writes to standard error, without waiting for standard output.
    pub fn tell(&self, write: impl FnOnce(&Messages)) {
        self.bar().suspend(|| write(&self.messages));
    }

    /// Says why work was cut short.
    pub fn tell_why(&self, message: &str) {
        self.has_told_why.store(true, Ordering::Relaxed);
        self.tell(|messages| messages.note(message));
    }

    pub fn has_told_why(&self) -> bool {
        self.has_told_why.load(Ordering::Relaxed)
    }

    pub fn bar(&self) -> MutexGuard<'_, Bar> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn output(&self) -> MutexGuard<'_, Output> {
        self.output.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self, output: &mut Output, write: impl FnOnce(&mut Output)) {
        if self.is_terminal {
            self.bar().suspend(|| write(output));
        } else {
            write(output);
        }
        if output.error.is_some() {
            self.signals.fail_output();
        }
    }
}
