//! What the threads share: the tasks that are left, and totals of the work that is done.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use num_bigint::BigUint;

use super::batch::Batch;
use crate::fuel::Fuel;
use crate::search::method::{Method, Outlook};
use crate::search::settings::Question;
use crate::tree::Route;

/// The bytes of solutions at which a task is put aside.
const FULL_BUFFER: usize = 256 << 10;
/// Splitting may add this many tasks, and [`TASKS_PER_WORKER`] more for each worker. More tasks let
/// the workers run further ahead of the reader, but each may hold a full buffer.
const SPARE_TASKS: usize = 96;
const TASKS_PER_WORKER: usize = 8;
/// After so many slices each, about a fifth of a second, the workers wait for a calling thread that
/// has gone quiet. Its caller has then stopped reading, and may never want more.
const UNHEEDED_SLICES_PER_WORKER: usize = 1000;

pub(super) struct Shared {
    queue: Mutex<Queue>,
    pub wake_worker: Condvar,
    pub wake_reader: Condvar,
    pub question: Question,
}

impl Shared {
    /// Makes a task of each part of the tree that `so_far` has left.
    pub fn new(so_far: &dyn Method, question: Question, workers: usize) -> Self {
        let Outlook { covered, routes } = so_far.outlook();
        let done = Work {
            count: so_far.count(),
            nodes: so_far.nodes(),
            covered,
            fuel: so_far.usage().fuel,
        };
        let mut queue = Queue {
            tasks: VecDeque::new(),
            most_tasks: routes.len() + SPARE_TASKS + TASKS_PER_WORKER * workers,
            next_id: TaskId(0),
            idle_workers: 0,
            paused: false,
            unheeded_slices: 0,
            most_unheeded_slices: UNHEEDED_SLICES_PER_WORKER * workers,
            stopped: false,
            done,
        };
        for (place, route) in routes.into_iter().enumerate() {
            queue.insert(place, route);
        }
        Self {
            queue: Mutex::new(queue),
            wake_worker: Condvar::new(),
            wake_reader: Condvar::new(),
            question,
        }
    }

    /// Says that the calling thread is still there, and whether the workers are to wait for it.
    pub fn heed(&self, queue: &mut Queue, paused: bool) {
        let was_held = queue.is_held();
        queue.paused = paused;
        queue.unheeded_slices = 0;
        if was_held {
            self.wake_worker.notify_all();
        }
    }

    /// A thread that panics stops the rest, and they need the lock to find that out.
    pub fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Stops every thread when one of them leaves, even by a panic.
pub(super) struct StopOnDrop<'s>(pub &'s Shared);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.lock().stopped = true;
        self.0.wake_worker.notify_all();
        self.0.wake_reader.notify_all();
    }
}

pub(super) struct Queue {
    /// In the tree's order.
    pub tasks: VecDeque<Task>,
    most_tasks: usize,
    next_id: TaskId,
    pub idle_workers: usize,
    paused: bool,
    /// Those handed in since the calling thread was last here.
    pub unheeded_slices: usize,
    most_unheeded_slices: usize,
    pub stopped: bool,
    /// The work of all threads, as of their latest check-ins.
    pub done: Work,
}

/// An amount of work, in each of the measures that a search reports.
pub(super) struct Work {
    pub count: BigUint,
    pub nodes: u64,
    /// The nodes, with those that remembered counts stood in for.
    pub covered: f64,
    pub fuel: Fuel,
}

impl Queue {
    pub fn insert(&mut self, place: usize, route: Route) {
        let task = Task {
            id: self.next_id,
            route: Some(route),
            running: false,
            batches: VecDeque::new(),
            bytes: 0,
        };
        self.next_id.0 += 1;
        self.tasks.insert(place, task);
    }

    /// Whether the workers are to wait at their next check-in.
    pub fn is_held(&self) -> bool {
        self.paused || self.unheeded_slices > self.most_unheeded_slices
    }

    /// Whether the task that the reader needs next could run, but every worker is busy further on.
    /// Their tasks may be barren, and then would never be put aside.
    pub fn is_front_starved(&self) -> bool {
        self.idle_workers == 0 && self.tasks.front().is_some_and(Task::is_ready)
    }

    /// Whether a worker is idle for want of a task, and there is room for one more.
    pub fn wants_task(&self) -> bool {
        self.idle_workers > 0
            && self.tasks.len() < self.most_tasks
            && !self.tasks.iter().any(Task::is_ready)
    }
}

/// Names a task, whose place in the queue changes as others come and go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TaskId(u64);

pub(super) struct Task {
    pub id: TaskId,
    /// What was left at the last check-in, if anything.
    pub route: Option<Route>,
    pub running: bool,
    /// The solutions that wait for the reader, and their size.
    batches: VecDeque<Batch>,
    bytes: usize,
}

impl Task {
    /// Whether it has work left, and room for the solutions.
    pub fn can_run(&self) -> bool {
        self.route.is_some() && self.bytes < FULL_BUFFER
    }

    /// Whether an idle worker may claim it.
    pub fn is_ready(&self) -> bool {
        !self.running && self.can_run()
    }

    pub fn push_batch(&mut self, batch: Batch) {
        // Slices that find nothing must not fill the buffer.
        if batch.is_empty()
            && let Some(last) = self.batches.back_mut()
        {
            last.nodes += batch.nodes;
            return;
        }
        self.bytes += batch.bytes();
        self.batches.push_back(batch);
    }

    pub fn pop_batch(&mut self) -> Option<Batch> {
        let batch = self.batches.pop_front()?;
        self.bytes -= batch.bytes();
        Some(batch)
    }
}
