//! One run of a tool: its streams, its deadline, and Ctrl-C.

use std::cell::{Cell, RefCell};
use std::hash::{BuildHasher, RandomState};
use std::io::{ErrorKind, IsTerminal};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use codespan_reporting::diagnostic::Severity;
use dlx_core::Diagnostic;
use signal_hook::consts::SIGINT;

use crate::messages::Messages;
use crate::output::Output;
use crate::progress::Progress;
use crate::{Input, Paint, RunFlags, Seed, Status};

pub struct Session {
    pub flags: RunFlags,
    pub paint: Paint,
    messages: Messages,
    output: RefCell<Output>,
    pub(crate) progress: RefCell<Progress>,
    /// Whether a block of lines has been printed, so that the next needs a blank line first.
    in_blocks: Cell<bool>,
    deadline: Option<Instant>,
    interrupted: Arc<AtomicBool>,
    /// Set when the output has failed, so that other threads stop too.
    abandoned: Arc<AtomicBool>,
    /// While this is set nothing is waiting to be printed, so Ctrl-C ends the process at once.
    reading: Arc<AtomicBool>,
}

/// Runs a tool's `body`, and turns how it went into an exit code.
pub fn run(
    tool: &'static str,
    flags: &RunFlags,
    body: impl FnOnce(&Session) -> Result<Status>,
) -> ExitCode {
    let session = Session::new(tool, flags);
    let mut status = body(&session).unwrap_or_else(|error| session.fail(&error));
    session.end_progress();
    session.flush();
    match &session.output.borrow().error {
        Some(error) if error.kind() == ErrorKind::BrokenPipe => status = Status::Solved,
        Some(error) => {
            session.messages.note(&format!("cannot write the output: {error}"));
            status = status.max(Status::Failed);
        }
        None => {}
    }
    ExitCode::from(status as u8)
}

impl Session {
    fn new(tool: &'static str, flags: &RunFlags) -> Self {
        let (interrupted, reading) = <(Arc<AtomicBool>, Arc<AtomicBool>)>::default();
        // If a handler cannot be set, Ctrl-C still ends the process, only less tidily.
        signal_hook::flag::register_conditional_shutdown(
            SIGINT,
            Status::Interrupted as i32,
            reading.clone(),
        )
        .ok();
        signal_hook::flag::register(SIGINT, interrupted.clone()).ok();
        let output = Output::new();
        Self {
            flags: flags.clone(),
            paint: Paint { on: !flags.json && flags.color.applies(output.terminal) },
            messages: Messages {
                tool,
                colour: flags.color.applies(std::io::stderr().is_terminal()),
            },
            output: RefCell::new(output),
            progress: RefCell::new(Progress::new()),
            in_blocks: Cell::new(false),
            deadline: flags.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
            interrupted,
            abandoned: Arc::default(),
            reading,
        }
    }

    /// Whether a person is reading standard output.
    pub fn is_terminal(&self) -> bool {
        self.output.borrow().terminal
    }

    /// Whether standard output has failed.
    pub(crate) fn has_failed(&self) -> bool {
        self.output.borrow().error.is_some()
    }

    /// Runs something that may block on input.
    pub fn waiting<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.flush();
        self.reading.store(true, Ordering::SeqCst);
        let result = wait();
        self.reading.store(false, Ordering::SeqCst);
        result
    }

    /// Prints to standard output. Breaks if that has failed.
    pub fn print(&self, bytes: &[u8]) -> ControlFlow<()> {
        if !self.output.borrow_mut().push(bytes) {
            self.flush_with(bytes);
        }
        if self.output.borrow().error.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Prints where nothing is left to stop if it fails. The failure is reported at the end.
    pub fn say(&self, text: impl AsRef<[u8]>) {
        let _ = self.print(text.as_ref());
    }

    pub fn say_json(&self, value: &impl serde::Serialize) {
        let mut line = Vec::new();
        crate::json_line(&mut line, value);
        self.say(line);
    }

    /// Puts a blank line between one block of lines and the next.
    pub fn start_block(&self) {
        if self.in_blocks.replace(true) {
            self.say("\n");
        }
    }

    pub fn flush(&self) {
        self.flush_with(&[]);
    }

    fn flush_with(&self, more: &[u8]) {
        let mut output = self.output.borrow_mut();
        if output.terminal {
            self.progress.borrow().suspend(|| output.flush(more))
        } else {
            output.flush(more)
        }
        self.abandoned.store(output.error.is_some(), Ordering::Relaxed);
    }

    /// Removes the progress bar, and starts its clock again.
    pub fn end_progress(&self) {
        self.progress.borrow_mut().reset();
    }

    /// Tells any thread whether work should end.
    pub fn stopper(&self) -> impl Fn() -> bool + Clone + Send + Sync + use<> {
        let (flags, deadline) = ([self.interrupted.clone(), self.abandoned.clone()], self.deadline);
        move || {
            flags.iter().any(|flag| flag.load(Ordering::Relaxed))
                || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        }
    }

    /// To be called often during long work: shows progress, and breaks if the work should end.
    pub fn tick(&self, fraction: Option<f64>, so_far: impl FnOnce() -> String) -> ControlFlow<()> {
        if self.output.borrow().is_stale() {
            self.flush();
        }
        self.progress.borrow_mut().show(fraction, so_far);
        let stop = self.output.borrow().error.is_some() || self.cut_short().is_some();
        if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Why work should end now, if the clock or the user says so.
    pub fn cut_short(&self) -> Option<Status> {
        if self.interrupted.load(Ordering::Relaxed) {
            return Some(Status::Interrupted);
        }
        self.time_left().filter(Duration::is_zero).map(|_| Status::TimedOut)
    }

    /// Reports that work on `name` was stopped, and what it had done.
    pub fn stopped(&self, name: &str, so_far: &str) -> Status {
        let Some(status) = self.cut_short() else {
            // Otherwise the output failed, which is reported at the end.
            return Status::Solved;
        };
        let why = if status == Status::TimedOut { "timed out" } else { "interrupted" };
        self.note(&format!("{name}: {why}, with {so_far} so far"));
        status
    }

    /// The seed that was given, or a new one.
    pub fn seed(&self, flag: Seed) -> u64 {
        // Short enough to type, and to survive JSON readers that hold numbers as doubles.
        let seed = flag.seed.unwrap_or_else(|| RandomState::new().hash_one(0) >> 24);
        if flag.seed.is_none() && self.flags.stats {
            self.note(&format!("seed {seed}"));
        }
        seed
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Writes a line to standard error, after whatever has been printed.
    pub fn note(&self, message: &str) {
        self.flush();
        self.progress.borrow().suspend(|| self.messages.note(message));
    }

    /// Shows the errors in an input.
    pub fn refuse(&self, input: &Input, errors: &[Diagnostic]) -> Status {
        self.diagnose(input, errors, Severity::Error, errors.len());
        Status::Failed
    }

    /// Shows the first few warnings about an input.
    pub fn warn(&self, input: &Input, warnings: &[Diagnostic]) {
        const MOST: usize = 3;
        self.diagnose(input, warnings, Severity::Warning, MOST);
        if warnings.len() > MOST {
            self.note(&format!("{}: {} more like this", input.name, warnings.len() - MOST));
        }
    }

    fn diagnose(&self, input: &Input, diagnostics: &[Diagnostic], severity: Severity, most: usize) {
        for diagnostic in diagnostics.iter().take(most) {
            self.flush();
            self.progress.borrow().suspend(|| self.messages.diagnose(input, diagnostic, severity));
        }
    }

    pub(crate) fn fail(&self, error: &anyhow::Error) -> Status {
        self.note(&format!("{error:#}"));
        Status::Failed
    }
}
