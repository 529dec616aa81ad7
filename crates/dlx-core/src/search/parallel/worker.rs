//! One thread's work: claims a task, walks it a slice at a time, and checks in after each.

use std::sync::PoisonError;

use super::batch::Batch;
use super::queue::{Queue, Shared, TaskId, Work};
use crate::fuel::Advance;
use crate::search::method::Render;
use crate::search::settings::Question;
use crate::tree::{Tree, Walker};

pub(super) struct Worker<'w> {
    shared: &'w Shared,
    walker: Walker<'w>,
    render: &'w Render<'w>,
}

/// What came of a slice of work.
struct Slice {
    batch: Batch,
    /// Whether it reached the end of its task.
    finished: bool,
}

impl<'w> Worker<'w> {
    pub fn new(shared: &'w Shared, tree: &Tree<'w>, render: &'w Render<'w>) -> Self {
        let mut walker = Walker::new(tree);
        walker.set_quota(shared.question.quota());
        Self { shared, walker, render }
    }

    /// Works until the search is stopped.
    pub fn work(&mut self) {
        while let Some(id) = self.claim() {
            self.work_on(id);
        }
    }

    /// Waits for a task, and starts the walker on it.
    fn claim(&mut self) -> Option<TaskId> {
        let mut queue = self.shared.lock();
        while !queue.stopped {
            if let Some(task) = queue.tasks.iter_mut().find(|task| task.is_ready()) {
                task.running = true;
                let id = task.id;
                let route = task.route.clone().expect("a ready task has a route");
                // A new root takes a while to set up, and the others need not wait for that.
                drop(queue);
                self.walker.start(&route);
                return Some(id);
            }
            queue.idle_workers += 1;
            queue = self.shared.wake_worker.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.idle_workers -= 1;
        }
        None
    }

    /// Works until the task is finished or put aside, or the search is stopped.
    fn work_on(&mut self, id: TaskId) {
        loop {
            let before = self.work_done();
            let slice = self.walk_slice();
            let after = self.work_done();

            let mut queue = self.shared.lock();
            queue.done.count += after.count - before.count;
            queue.done.nodes += after.nodes - before.nodes;
            queue.done.covered += after.covered - before.covered;
            queue.done.fuel += after.fuel - before.fuel;
            queue.unheeded_slices += 1;
            let keeps_task = self.check_in(&mut queue, id, slice);
            let is_held = |queue: &mut Queue| queue.is_held() && !queue.stopped;
            let woken = self.shared.wake_worker.wait_while(queue, is_held);
            let queue = woken.unwrap_or_else(PoisonError::into_inner);
            if !keeps_task || queue.stopped {
                return;
            }
        }
    }

    fn work_done(&self) -> Work {
        Work {
            count: self.walker.count(),
            nodes: self.walker.nodes(),
            covered: self.walker.covered(),
            fuel: self.walker.fuel_spent(),
        }
    }

    fn walk_slice(&mut self) -> Slice {
        let start = self.walker.nodes();
        let mut batch = Batch::default();
        let finished = loop {
            match self.walker.advance() {
                Advance::Solution if self.shared.question == Question::List => {
                    batch.push(self.walker.chosen(), self.walker.nodes() - start, self.render);
                }
                Advance::Solution | Advance::Paused => break false,
                Advance::Done => break true,
            }
        };
        batch.root = self.walker.root().place;
        batch.nodes = self.walker.nodes() - start;
        Slice { batch, finished }
    }

    /// Hands in a slice, and gives away work if that is wanted. Returns whether it keeps the task.
    fn check_in(&mut self, queue: &mut Queue, id: TaskId, slice: Slice) -> bool {
        let place = queue.tasks.iter().position(|task| task.id == id);
        let place = place.expect("a running task stays in the queue");
        if !slice.finished && queue.wants_task() {
            self.split(queue, place);
        }

        let must_yield = self.shared.question == Question::List && queue.is_front_starved();
        let has_solutions = !slice.batch.is_empty();
        let task = &mut queue.tasks[place];
        task.route = if slice.finished { None } else { self.walker.remainder() };
        if self.shared.question == Question::List {
            task.push_batch(slice.batch);
        }
        task.running = task.can_run() && !must_yield;
        let keeps_task = task.running;

        let reader_has_news = match self.shared.question {
            Question::List => place == 0 && (task.route.is_none() || has_solutions),
            Question::Count { limit } => {
                // A finished task holds nothing to read.
                if task.route.is_none() {
                    queue.tasks.remove(place);
                }
                let at_limit = limit < u64::MAX && queue.done.count >= limit.into();
                queue.tasks.is_empty() || at_limit
            }
        };
        if reader_has_news {
            self.shared.wake_reader.notify_one();
        }
        keeps_task
    }

    /// Makes a task of the later part of the one at `place`, if that can be split.
    fn split(&mut self, queue: &mut Queue, place: usize) {
        if let Some(route) = self.walker.split() {
            queue.insert(place + 1, route);
            self.shared.wake_worker.notify_one();
        }
    }
}
