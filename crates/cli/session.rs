//! One run of a tool: what goes to each stream, in what order, and how the run ends.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use anyhow::Result;
use commands::input::{Input, Message};
use commands::{Error, Progress, Record, Settings};
use dlx_core::{Diagnostic, usable_threads};

use crate::console::Console;
use crate::exit::Exit;
use crate::final_document::Gathered;
use crate::flags::{RunFlags, Seed};
use crate::messages::Messages;
use crate::printer::{Printer, Rendered};
use crate::progress::REDRAW;
use crate::signals::Signals;
use crate::watchdog;

/// A new seed is short enough to type, and to survive JSON readers that hold numbers as doubles.
const SEED_BITS: u32 = 40;

pub struct Session {
    pub flags: RunFlags,
    pub printer: Printer,
    pub(crate) settings: Settings,
    signals: Signals,
    console: Arc<Console>,
    /// Whether a block of lines has been printed, so that the next needs a blank line first.
    in_blocks: Cell<bool>,
}

/// Runs a tool's `body`, and ends the process as that went.
pub fn run(
    tool: &'static str,
    flags: &RunFlags,
    body: impl FnOnce(&Session) -> Result<Exit>,
) -> ExitCode {
    let session = Session::new(tool, flags);
    let exit = body(&session).unwrap_or_else(|error| session.fail(&error));
    session.end_progress();
    session.console.close();
    let exit = session.console.report_failure(exit);
    // A signal that came too late to stop the work is still meant to stop a script.
    watchdog::end_run(session.signals.received().unwrap_or(exit))
}

/// The flags.
impl Session {
    fn new(tool: &'static str, flags: &RunFlags) -> Self {
        let signals = Signals::listen(flags.timeout);
        let watched = signals.clone();
        let settings = Settings {
            engine: flags.engine.into(),
            instruction_set: flags.simd.into(),
            threads: flags.threads,
            stop: Arc::new(move || watched.should_stop()),
        };
        let colour = flags.color.applies(std::io::stderr().is_terminal());
        let console = Arc::new(Console::new(Messages { tool, colour }, signals.clone()));
        watchdog::start(signals.clone(), Arc::clone(&console));
        Self {
            flags: flags.clone(),
            printer: Printer::new(flags, console.is_terminal),
            settings,
            signals,
            console,
            in_blocks: Cell::new(false),
        }
    }

    /// The most threads to use.
    pub fn threads(&self) -> usize {
        usable_threads(self.flags.threads)
    }

    /// The seed that was given, or a new one.
    pub fn seed(&self, flag: Seed) -> u64 {
        if let Some(seed) = flag.seed {
            return seed;
        }
        let seed = RandomState::new().hash_one(0) >> (u64::BITS - SEED_BITS);
        if self.flags.stats {
            self.note(&format!("seed {seed}"));
        }
        seed
    }
}

/// Standard output.
impl Session {
    /// Whether a person is reading it.
    pub fn is_terminal(&self) -> bool {
        self.console.is_terminal
    }

    /// Whether it can take no more, so that work for it should end.
    pub fn has_failed(&self) -> bool {
        self.signals.has_output_failed()
    }

    /// Breaks if the output has failed, so that whatever is making it can stop.
    pub fn print(&self, bytes: &[u8]) -> ControlFlow<()> {
        self.say(bytes);
        if self.has_failed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Like [`print`](Self::print), for a record.
    pub fn print_record(&self, record: &impl Record) -> ControlFlow<()> {
        self.say_record(record);
        if self.has_failed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Prints where nothing is left to stop if it fails. The failure is reported at the end.
    pub fn say(&self, bytes: &[u8]) {
        self.console.print(bytes);
    }

    /// Like [`say`](Self::say), for a record.
    pub fn say_record(&self, record: &impl Record) {
        self.say_rendered(&self.printer.render(record));
    }

    /// Has `record` printed if the run is ended before it prints anything else.
    pub fn set_stand_in(&self, record: &impl Record) {
        self.console.set_stand_in(self.printer.render(record).text);
    }

    /// Starts a document from `parts`, which is printed when the run ends, however it ends. A run has
    /// only one.
    pub fn gather<T: Default + Send + 'static>(
        &self,
        parts: T,
        assemble: fn(T) -> Option<String>,
    ) -> Gathered<T> {
        self.console.final_document.gather(parts, assemble)
    }

    /// Prints the answer for what messages call `name`, and then its remark.
    pub fn answer(&self, name: &str, answer: &Rendered) -> Exit {
        self.say_rendered(answer);
        if let Some(remark) = &answer.remark {
            self.note(&format!("{name}: {remark}"));
        }
        answer.status.into()
    }

    /// Tells the remark of a record that went into a document, and gives its exit code.
    pub fn conclude(&self, name: &str, record: &impl Record) -> Exit {
        if let Some(remark) = record.remark() {
            self.note(&format!("{name}: {remark}"));
        }
        record.status().into()
    }

    fn say_rendered(&self, rendered: &Rendered) {
        if rendered.is_block {
            self.start_block();
        }
        self.say(&rendered.text);
    }

    /// Puts a blank line between one block of lines and the next.
    pub(crate) fn start_block(&self) {
        if self.in_blocks.get() {
            self.say(b"\n");
        }
        self.in_blocks.set(true);
    }

    pub(crate) fn flush(&self) {
        self.console.flush();
    }
}

/// Long work, and its early end.
impl Session {
    /// Runs something that may block on input, and breaks if a signal has come by its end. That may
    /// have ended the writer of a pipe too, and what was read is then only a part.
    pub(crate) fn waiting<T>(&self, wait: impl FnOnce() -> T) -> ControlFlow<(), T> {
        self.flush();
        let result = wait();
        if self.is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(result) }
    }

    /// Brings the output and the progress bar up to date, and breaks if the work should end.
    pub(crate) fn keep_up(&self, progress: impl FnOnce() -> Progress) -> ControlFlow<()> {
        self.console.flush_if_stale();
        self.console.bar().show(progress);
        if self.signals.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Runs `work` that cannot say how far it has got. Meanwhile the progress bar shows `so_far`.
    pub fn busy<T>(&self, so_far: &str, work: impl FnOnce() -> T) -> T {
        // What has been printed is not to wait for this.
        self.flush();
        if !self.has_progress_bar() {
            return work();
        }
        self.end_progress();
        let console = &self.console;
        let result = thread::scope(|scope| {
            let (_working, ended) = mpsc::channel::<()>();
            let show = move || {
                while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                    console.bar().show(|| Progress { fraction: None, so_far: so_far.to_owned() });
                }
            };
            // If the system has no thread to spare, there is only no bar.
            thread::Builder::new().spawn_scoped(scope, show).ok();
            work()
        });
        self.end_progress();
        result
    }

    pub(crate) fn has_progress_bar(&self) -> bool {
        self.console.bar().is_wanted()
    }

    /// Removes the progress bar, and starts its clock again.
    pub fn end_progress(&self) {
        self.console.bar().reset();
    }

    /// Whether Ctrl-C or SIGTERM has come.
    pub fn is_interrupted(&self) -> bool {
        self.signals.received().is_some()
    }

    /// Reports that work on `name` was stopped, and what it had done.
    pub fn stopped(&self, name: &str, so_far: &str) -> Exit {
        let Some(exit) = self.signals.cut_short() else {
            // Otherwise the output failed, which is reported at the end.
            return Exit::Solved;
        };
        self.flush();
        self.console.tell_why(&format!("{name}: {}, with {so_far} so far", exit.cause()));
        exit
    }
}

/// Standard error.
impl Session {
    /// Writes a line, after whatever has been printed.
    pub fn note(&self, message: &str) {
        self.flush();
        self.console.tell(|messages| messages.note(message));
    }

    /// Says why there is no answer for `name`, which is `input` or a puzzle in it.
    pub fn report(&self, input: &Input, name: &str, error: &Error) -> Exit {
        match error {
            Error::Stopped { so_far } => self.stopped(name, so_far),
            Error::BadInput(errors) => self.refuse(input, errors),
            Error::Refused(reason) => {
                self.note(&format!("{name}: {reason}"));
                Exit::Failed
            }
        }
    }

    /// Says how the making of new puzzles ended.
    pub fn end_generating(&self, ended: Result<(), Error>) -> Exit {
        self.end_progress();
        match ended {
            Ok(()) => Exit::Solved,
            Err(Error::Stopped { so_far }) => self.stopped("generate", &so_far),
            Err(error) => self.fail(&error),
        }
    }

    /// Shows the errors in an input.
    pub fn refuse(&self, input: &Input, errors: &[Diagnostic]) -> Exit {
        for error in errors {
            self.diagnose(&Message::error(input, error));
        }
        Exit::Failed
    }

    /// Shows the first few warnings about an input.
    pub fn warn(&self, input: &Input, warnings: &[Diagnostic]) {
        for warning in warnings.iter().take(Message::MOST_WARNINGS) {
            self.diagnose(&Message::warning(input, warning));
        }
        if warnings.len() > Message::MOST_WARNINGS {
            let more = warnings.len() - Message::MOST_WARNINGS;
            self.note(&format!("{}: {more} more like this", input.name));
        }
    }

    /// Reports an error that has no place in an input, with its causes.
    pub fn fail(&self, error: &impl std::fmt::Display) -> Exit {
        self.note(&format!("{error:#}"));
        Exit::Failed
    }

    fn diagnose(&self, message: &Message<'_>) {
        self.flush();
        self.console.tell(|messages| messages.diagnose(message));
    }
}
