//! Turns a command that pushes its results into one that Python pulls them from.
//!
//! The command has a thread of its own, and sends its results in batches. It sends one every few
//! milliseconds even if that is empty. The channel holds only one, so the work waits whenever
//! Python stops reading.

use std::cell::RefCell;
use std::mem;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{process, thread};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::catching_panics;
use crate::job::{Job, Limits};
use crate::reply::Reply;
use crate::watch::Watch;

/// No result waits longer for others to share its batch.
const BETWEEN_BATCHES: Duration = Duration::from_millis(5);
/// With so many results to a batch, waking the other thread costs nothing that shows.
const LARGEST_BATCH: usize = 1024;
/// Python gets an empty batch after this long, so that it can look at its signals.
const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// What a tool's main thread has on Linux. Reading and reasoning recurse.
const STACK_BYTES: usize = 8 << 20;

/// One result of many.
#[derive(IntoPyObject)]
pub enum Found {
    /// The rows of a cover. There may be millions of these, so they do not go through JSON.
    Rows(Vec<usize>),
    Reply(Reply),
}

type Batch = PyResult<Vec<Found>>;

/// The end that Python reads. The work ends when this is closed or dropped.
#[pyclass(frozen, module = "dlx_tools._native")]
pub struct Stream {
    batches: Mutex<Option<Receiver<Batch>>>,
    watch: Arc<Watch>,
    /// A process that is forked from this one has the stream, but not its thread.
    process: u32,
}

impl Stream {
    pub fn start(
        limits: Limits,
        find: impl FnOnce(&Job<'_>, &mut dyn FnMut(Found) -> ControlFlow<()>) -> PyResult<()>
        + Send
        + 'static,
    ) -> PyResult<Self> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let watch = limits.watch();
        let watched = Arc::clone(&watch);
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let outbox = RefCell::new(Outbox::new(sender));
            let on_tick = || outbox.borrow_mut().send_if_due();
            let job = Job::new(limits, watched).on_tick(&on_tick);
            let ended = catching_panics(|| find(&job, &mut |it| outbox.borrow_mut().push(it)));
            outbox.borrow_mut().finish(ended);
        })?;
        Ok(Self { batches: Mutex::new(Some(receiver)), watch, process: process::id() })
    }
}

#[pymethods]
impl Stream {
    /// The next results, which may be none so far. `None` is the end.
    fn next_batch(&self, py: Python<'_>) -> PyResult<Option<Vec<Found>>> {
        if process::id() != self.process {
            return Err(PyRuntimeError::new_err("a listing cannot go on in a forked process"));
        }
        py.detach(|| {
            let batches = self.batches.lock().unwrap_or_else(PoisonError::into_inner);
            match batches.as_ref().map(|batches| batches.recv_timeout(LONGEST_WAIT)) {
                Some(Ok(batch)) => batch.map(Some),
                Some(Err(RecvTimeoutError::Timeout)) => Ok(Some(Vec::new())),
                Some(Err(RecvTimeoutError::Disconnected)) | None => Ok(None),
            }
        })
    }

    fn close(&self) {
        self.watch.stop();
        *self.batches.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

/// The end that the work writes to. Sending breaks once the stream is closed.
struct Outbox {
    sender: SyncSender<Batch>,
    waiting: Vec<Found>,
    /// It starts at one and doubles, so that the first results do not wait for later ones.
    batch_size: usize,
    last_sent: Instant,
}

impl Outbox {
    fn new(sender: SyncSender<Batch>) -> Self {
        Self { sender, waiting: Vec::new(), batch_size: 1, last_sent: Instant::now() }
    }

    fn push(&mut self, found: Found) -> ControlFlow<()> {
        self.waiting.push(found);
        if self.waiting.len() < self.batch_size {
            return self.send_if_due();
        }
        self.batch_size = LARGEST_BATCH.min(2 * self.batch_size);
        self.send()
    }

    fn send_if_due(&mut self) -> ControlFlow<()> {
        let is_due = self.last_sent.elapsed() >= BETWEEN_BATCHES;
        if is_due { self.send() } else { ControlFlow::Continue(()) }
    }

    fn send(&mut self) -> ControlFlow<()> {
        let sent = self.sender.send(Ok(mem::take(&mut self.waiting)));
        self.last_sent = Instant::now();
        if sent.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// An exception follows the results that were found before it.
    fn finish(&mut self, ended: PyResult<()>) {
        if self.send().is_continue()
            && let Err(error) = ended
        {
            self.sender.send(Err(error)).ok();
        }
    }
}
