//! Starts the threads, and hands them a search that is under way.

use rayon::ThreadPool;

use super::queue::{Shared, StopOnDrop};
use super::reader::Reader;
use super::worker::Worker;
use crate::search::method::{Method, Render};
use crate::search::settings::Question;
use crate::threads::start_pool;
use crate::tree::Tree;

pub struct Pool {
    threads: ThreadPool,
}

impl Pool {
    /// Returns `None` for a single thread, or if the threads cannot be started.
    pub fn start(threads: usize) -> Option<Self> {
        start_pool(threads).map(|threads| Self { threads })
    }

    /// Goes on with the walk of `so_far`, and lets `consume` read on from where that had got to.
    pub fn take_over<T>(
        self,
        so_far: &dyn Method,
        tree: &Tree<'_>,
        question: Question,
        render: &Render<'_>,
        consume: impl FnOnce(&mut dyn Method) -> T,
    ) -> T {
        let workers = self.threads.current_num_threads();
        let shared = Shared::new(so_far, question, workers);
        self.threads.in_place_scope(|scope| {
            for _ in 0..workers {
                scope.spawn(|_| {
                    let _stop = StopOnDrop(&shared);
                    Worker::new(&shared, tree, render).work();
                });
            }
            let _stop = StopOnDrop(&shared);
            consume(&mut Reader::new(&shared, so_far.nodes()))
        })
    }
}
