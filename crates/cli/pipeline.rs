//! Works on a stream of items with several threads, and hands the results on in order.

use std::iter::{self, Fuse};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use commands::Collector;

use crate::session::Session;

/// Work this long repays the start of threads.
const WORTHWHILE: Duration = Duration::from_millis(2);
/// How often a wait for a result looks up, to show progress and to see whether it should stop.
const TICK: Duration = Duration::from_millis(10);
/// Beside two for each thread, so many results may wait, so that one slow item idles no thread.
const SPARE_RESULTS: usize = 12;

/// Gives `collector` the result of `work` on each item. Only a few items are read ahead.
///
/// Threads start at the first item that `is_large`, or once small ones have taken a while.
/// Breaks if the collector did, or if the run was cut short.
pub(crate) fn in_order<T: Send + 'static, R: Send + 'static>(
    session: &Session,
    mut items: impl Iterator<Item = T> + Send + 'static,
    is_large: impl Fn(&T) -> bool,
    work: impl Fn(T) -> R + Send + Sync + 'static,
    collector: &mut impl Collector<R>,
) -> ControlFlow<()> {
    keep_freed_memory();
    let mut spent = Duration::ZERO;
    while let Some(item) = session.waiting(|| items.next())? {
        if (spent > WORTHWHILE || is_large(&item)) && session.threads() > 1 {
            let results = start_workers(session.threads(), iter::once(item).chain(items), work);
            return collect(session, &results, collector);
        }
        let start = Instant::now();
        collector.take(work(item))?;
        spent += start.elapsed();
        session.keep_up(|| collector.progress())?;
    }
    ControlFlow::Continue(())
}

/// glibc returns freed memory to the system after every item, unless it has seen a block this large
/// come and go. Faulting it back in would take a third of the time of `suds batch`.
fn keep_freed_memory() {
    const LARGE_BLOCK: usize = 8 << 20;
    drop(std::hint::black_box(Vec::<u8>::with_capacity(LARGE_BLOCK)));
}

/// What the workers share. Each item gets a channel for its result. The queue of those channels
/// keeps the order, and its bound holds the workers back.
struct Pool<I, R, W> {
    items: Mutex<Fuse<I>>,
    queue: SyncSender<Receiver<R>>,
    work: W,
}

impl<I: Iterator, R, W: Fn(I::Item) -> R> Pool<I, R, W> {
    /// Works until there are no more items, or nobody wants the results.
    fn run(&self) {
        while let Some((item, result)) = self.next_item() {
            if result.send((self.work)(item)).is_err() {
                break;
            }
        }
    }

    /// An item, and where to send its result. The worker reads it, so it is in that worker's cache.
    fn next_item(&self) -> Option<(I::Item, SyncSender<R>)> {
        // The lock is held until the item has its place in the queue.
        let mut items = self.items.lock().ok()?;
        let item = items.next()?;
        let (sender, receiver) = mpsc::sync_channel(1);
        self.queue.send(receiver).ok()?;
        Some((item, sender))
    }
}

fn start_workers<T, R: Send + 'static>(
    threads: usize,
    items: impl Iterator<Item = T> + Send + 'static,
    work: impl Fn(T) -> R + Send + Sync + 'static,
) -> Receiver<Receiver<R>> {
    let (queue, results) = mpsc::sync_channel(2 * threads + SPARE_RESULTS);
    let pool = Arc::new(Pool { items: Mutex::new(items.fuse()), queue, work });
    for pool in iter::repeat_n(pool, threads) {
        // Nobody waits for a worker, since it may be blocked on input when the run ends.
        thread::spawn(move || pool.run());
    }
    results
}

fn collect<R>(
    session: &Session,
    results: &Receiver<Receiver<R>>,
    collector: &mut impl Collector<R>,
) -> ControlFlow<()> {
    while let Some(channel) = receive(session, results, collector)? {
        let Some(result) = receive(session, &channel, collector)? else {
            // Its worker has panicked.
            return ControlFlow::Break(());
        };
        // If the collector is slower than the workers, it never waits, and would never look up.
        session.keep_up(|| collector.progress())?;
        collector.take(result)?;
    }
    ControlFlow::Continue(())
}

/// Waits for a value, or for `None` if no sender is left. Meanwhile it shows progress, and breaks
/// if there is a reason to stop.
fn receive<V, R>(
    session: &Session,
    channel: &Receiver<V>,
    collector: &impl Collector<R>,
) -> ControlFlow<(), Option<V>> {
    loop {
        if let Ok(value) = channel.try_recv() {
            return ControlFlow::Continue(Some(value));
        }
        session.flush();
        session.keep_up(|| collector.progress())?;
        match channel.recv_timeout(TICK) {
            Ok(value) => return ControlFlow::Continue(Some(value)),
            Err(RecvTimeoutError::Disconnected) => return ControlFlow::Continue(None),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}
