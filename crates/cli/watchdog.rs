//! Ends a run that has been told to stop and does not, whatever it is doing.
//!
//! A search looks up often, stops by itself and says how far it got. Reading, compiling and a
//! blocked write do not look up, and need not: this thread ends the process for them. Its four
//! waits add up to less than the half second that docs/tools.md promises. Only a drawing that is
//! still being written gets longer, since part of one is of no use.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::console::Console;
use crate::exit::Exit;
use crate::signals::{self, Signals};

/// How often it looks at the clock and the signals.
const POLL: Duration = Duration::from_millis(20);
/// How long the run then has to end by itself.
const GRACE: Duration = Duration::from_millis(200);
/// A stream that has not taken its last bytes in this time is blocked.
const OUTPUT_WAIT: Duration = Duration::from_millis(150);
const MESSAGE_WAIT: Duration = Duration::from_millis(75);

/// Is locked for good by whichever thread ends the process, so that the other does not.
static ENDING: Mutex<()> = Mutex::new(());

pub(crate) fn start(signals: Signals, console: Arc<Console>) {
    // If the system has no thread to spare, searches still stop by themselves.
    thread::Builder::new().spawn(move || watch(&signals, &console)).ok();
}

/// Ends a run that has written all that it has to write, unless the watchdog is already doing so.
pub(crate) fn end_run(exit: Exit) -> ! {
    let _ending = ENDING.lock();
    signals::end_process(exit)
}

fn watch(signals: &Signals, console: &Arc<Console>) -> ! {
    let cause = loop {
        thread::sleep(POLL);
        if let Some(cause) = signals.cut_short() {
            break cause;
        }
    };
    thread::sleep(GRACE);

    let _ending = ENDING.lock();
    let exit = signals.received().unwrap_or(cause);
    let is_written = close_output(console);
    let tell = move |console: &Console| {
        console.bar().reset();
        if is_written {
            if !console.has_told_why() {
                console.tell_why(exit.cause());
            }
            console.report_failure(exit);
        } else {
            console.tell_why(&format!("{}, with the output blocked", exit.cause()));
        }
    };
    finishes_within(MESSAGE_WAIT, console, tell, || false);
    signals::end_process(exit)
}

/// Says whether all was written.
fn close_output(console: &Arc<Console>) -> bool {
    let new_signals = Signals::listen(None);
    let mut has_got_further = console.final_document.progress_test();
    // A drawing is of no use on a terminal, and a new signal means that nobody wants to wait.
    let is_worth_waiting =
        || !console.is_terminal && new_signals.received().is_none() && has_got_further();
    finishes_within(OUTPUT_WAIT, console, Console::close, is_worth_waiting)
}

/// Runs a `write` that may block for ever, on a thread of its own. The wait starts again for as long
/// as it `is_worth_waiting`.
fn finishes_within(
    wait: Duration,
    console: &Arc<Console>,
    write: impl FnOnce(&Console) + Send + 'static,
    mut is_worth_waiting: impl FnMut() -> bool,
) -> bool {
    let console = Arc::clone(console);
    let (progress, reports) = mpsc::channel();
    let writer = thread::Builder::new().spawn(move || {
        progress.send(()).ok();
        write(&console);
        progress.send(()).ok();
    });
    // The wait starts with the write, since a busy machine may be slow to start a thread.
    let has_started = writer.is_ok() && reports.recv().is_ok();
    if !has_started {
        return false;
    }
    loop {
        match reports.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) if is_worth_waiting() => {}
            report => return report.is_ok(),
        }
    }
}
