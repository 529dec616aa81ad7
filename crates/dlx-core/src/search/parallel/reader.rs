//! The calling thread's end of the queue, which gives the workers' solutions in the tree's order.

use std::sync::PoisonError;
use std::time::Duration;

use num_bigint::BigUint;

use super::batch::Batch;
use super::queue::Shared;
use crate::search::method::{Method, Outlook, Pull, Solution, Usage};
use crate::search::settings::Question;

/// The longest that the calling thread goes without a tick.
const LONGEST_WAIT: Duration = Duration::from_millis(5);

pub(super) struct Reader<'s> {
    shared: &'s Shared,
    batch: Batch,
    /// The pulls on this batch. There is one for each solution, and then a tick.
    pulls: usize,
    nodes_before_batch: u64,
}

impl<'s> Reader<'s> {
    /// Goes on from a search that has visited `nodes`.
    pub fn new(shared: &'s Shared, nodes: u64) -> Self {
        Self { shared, batch: Batch::default(), pulls: 0, nodes_before_batch: nodes }
    }

    /// The next batch, or an empty one after a wait. `None` once the search is over.
    fn next_batch(&self) -> Option<Batch> {
        let mut queue = self.shared.lock();
        self.shared.heed(&mut queue, false);
        let mut has_waited = false;
        while !queue.stopped {
            let task = queue.tasks.front_mut()?;
            if let Some(batch) = task.pop_batch() {
                if task.is_ready() {
                    self.shared.wake_worker.notify_one();
                }
                return Some(batch);
            }
            if task.route.is_none() {
                queue.tasks.pop_front();
                continue;
            }
            if has_waited {
                return Some(Batch::default());
            }
            let woken = self.shared.wake_reader.wait_timeout(queue, LONGEST_WAIT);
            (queue, _) = woken.unwrap_or_else(PoisonError::into_inner);
            has_waited = true;
        }
        None
    }

    fn is_at_solution(&self) -> bool {
        (1..=self.batch.len()).contains(&self.pulls)
    }
}

impl Method for Reader<'_> {
    fn pull(&mut self) -> Pull {
        if self.pulls > self.batch.len() {
            self.nodes_before_batch += self.batch.nodes;
            self.batch = Batch::default();
            self.pulls = 0;
            let Some(batch) = self.next_batch() else { return Pull::Done };
            self.batch = batch;
        }
        self.pulls += 1;
        if self.is_at_solution() { Pull::Solution } else { Pull::Tick }
    }

    fn solution(&self) -> Solution<'_> {
        self.batch.solution(self.pulls - 1)
    }

    fn nodes(&self) -> u64 {
        if self.shared.question != Question::List {
            self.shared.lock().done.nodes
        } else if self.is_at_solution() {
            self.nodes_before_batch + self.batch.nodes_before(self.pulls - 1)
        } else {
            self.nodes_before_batch + self.batch.nodes
        }
    }

    fn count(&self) -> BigUint {
        self.shared.lock().done.count.clone()
    }

    fn usage(&self) -> Usage {
        Usage { fuel: self.shared.lock().done.fuel, ..Usage::default() }
    }

    fn set_paused(&self, paused: bool) {
        self.shared.heed(&mut self.shared.lock(), paused);
    }

    fn keep_working(&self) {
        self.set_paused(false);
    }

    fn outlook(&self) -> Outlook {
        let queue = self.shared.lock();
        let routes = queue.tasks.iter().filter_map(|task| task.route.clone()).collect();
        Outlook { covered: queue.done.covered, routes }
    }
}
