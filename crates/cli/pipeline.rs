//! Works on a stream of items with several threads, and hands the results on in order.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::Session;

/// Work this long repays the start of threads.
const WORTHWHILE: Duration = Duration::from_millis(2);
const TICK: Duration = Duration::from_millis(10);

/// Where the results of a pipeline go.
pub trait Sink<R> {
    fn take(&mut self, result: R) -> ControlFlow<()>;

    /// The part of the work that is done, if that is known, and a few words on it.
    fn progress(&self) -> (Option<f64>, String);
}

impl Session {
    pub fn threads(&self) -> usize {
        const MOST: usize = 1024;
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        NonZero::new(self.flags.threads).map_or_else(cores, NonZero::get).min(MOST)
    }

    /// Gives `sink` the result of `work` on each item. Only a few items are read ahead.
    ///
    /// Threads start at the first item that `is_large`, or once small ones have taken a while.
    /// Breaks if the sink did, or if the run was cut short.
    pub fn in_order<T: Send + 'static, R: Send + 'static>(
        &self,
        mut items: impl Iterator<Item = T> + Send + 'static,
        is_large: impl Fn(&T) -> bool,
        work: impl Fn(T) -> R + Send + Sync + 'static,
        sink: &mut impl Sink<R>,
    ) -> ControlFlow<()> {
        // glibc returns freed memory to the system after every item, unless it has seen a block this
        // large come and go. Faulting it back in would take a third of the time of `suds batch`.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
        let mut spent = Duration::ZERO;
        while let Some(item) = self.waiting(|| items.next()) {
            if (spent > WORTHWHILE || is_large(&item)) && self.threads() > 1 {
                return self.with_threads(std::iter::once(item).chain(items), work, sink);
            }
            let start = Instant::now();
            sink.take(work(item))?;
            spent += start.elapsed();
            self.tick_with(sink)?;
        }
        ControlFlow::Continue(())
    }

    fn with_threads<T: Send + 'static, R: Send + 'static>(
        &self,
        items: impl Iterator<Item = T> + Send + 'static,
        work: impl Fn(T) -> R + Send + Sync + 'static,
        sink: &mut impl Sink<R>,
    ) -> ControlFlow<()> {
        // Each item gets a channel for its result. The queue of those keeps the order, and its
        // bound holds the workers back.
        let (promise, promised) = mpsc::sync_channel::<Receiver<R>>(2 * self.threads() + 12);
        let shared = Arc::new((Mutex::new(items.fuse()), promise, work));
        for shared in std::iter::repeat_n(shared, self.threads()) {
            // Nobody waits for a worker, since it may be blocked on input when the run ends. Each
            // reads its own items, which are then in its own cache.
            thread::spawn(move || {
                let (items, promise, work) = &*shared;
                let next = || {
                    let (mut items, (sender, receiver)) =
                        (items.lock().ok()?, mpsc::sync_channel(1));
                    items
                        .next()
                        .filter(|_| promise.send(receiver).is_ok())
                        .map(|item| (item, sender))
                };
                std::iter::from_fn(next).all(|(item, sender)| sender.send(work(item)).is_ok())
            });
        }
        while let Some(result) = self.receive(&promised, sink)? {
            self.receive(&result, sink)?
                .map_or(ControlFlow::Break(()), |result| sink.take(result))?;
        }
        ControlFlow::Continue(())
    }

    /// Waits for a value, and meanwhile shows progress and watches for a reason to stop.
    fn receive<V, R>(&self, from: &Receiver<V>, sink: &impl Sink<R>) -> ControlFlow<(), Option<V>> {
        loop {
            if let Ok(value) = from.try_recv() {
                return ControlFlow::Continue(Some(value));
            }
            self.flush();
            self.tick_with(sink)?;
            match from.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => {}
                result => return ControlFlow::Continue(result.ok()),
            }
        }
    }

    fn tick_with<R>(&self, sink: &impl Sink<R>) -> ControlFlow<()> {
        let (fraction, so_far) = sink.progress();
        self.tick(fraction, || so_far)
    }
}
