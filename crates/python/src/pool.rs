//! Works on items with several threads, and hands the results on in order.
//!
//! The items are read and the results taken on the calling thread alone, so both may take the GIL.
//! The threads last for one call, since threads that stayed would be lost in a fork.

use std::collections::VecDeque;
use std::iter;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use commands::{Collector, Host};
use dlx_core::usable_threads;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// Work this long repays the start of threads.
const WORTHWHILE: Duration = Duration::from_millis(2);
/// How often a wait for a result looks up, to see whether it should stop.
const TICK: Duration = Duration::from_millis(10);
/// So many items are handed out for each thread, so that one slow item idles no other.
const ITEMS_PER_THREAD: usize = 8;

/// [`Host::in_order`]. Threads start at the first item that `is_large`, or once small ones have
/// taken a while.
pub fn in_order<T: Send + 'static, R: Send + 'static>(
    host: &impl Host,
    mut items: impl Iterator<Item = T>,
    is_large: impl Fn(&T) -> bool,
    work: impl Fn(T) -> R + Send + Sync + 'static,
    collector: &mut impl Collector<R>,
) -> ControlFlow<()> {
    let start = Instant::now();
    let mut may_start = true;
    while let Some(item) = items.next() {
        if may_start && (is_large(&item) || start.elapsed() > WORTHWHILE) {
            if let Some(pool) = Pool::start(host.settings().threads) {
                return pool.share(host, iter::once(item).chain(items), work, collector);
            }
            may_start = false;
        }
        collector.take(work(item))?;
        host.tick(|| collector.progress())?;
    }
    ControlFlow::Continue(())
}

/// Nobody waits for its threads, since one may be deep in an item that is no longer wanted.
struct Pool {
    threads: ThreadPool,
    /// An item that is still queued when this is dropped is passed over.
    presence: Arc<()>,
}

impl Pool {
    /// `None` for a single thread, or if the threads cannot be started.
    fn start(wanted: usize) -> Option<Self> {
        let count = Some(usable_threads(wanted)).filter(|&count| count > 1)?;
        let threads = ThreadPoolBuilder::new().num_threads(count).build().ok()?;
        Some(Self { threads, presence: Arc::new(()) })
    }

    fn share<T: Send + 'static, R: Send + 'static>(
        &self,
        host: &impl Host,
        items: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Send + Sync + 'static,
        collector: &mut impl Collector<R>,
    ) -> ControlFlow<()> {
        let work = Arc::new(work);
        let mut handed_out = items.map(|item| {
            let work = Arc::clone(&work);
            self.hand_out(move || work(item))
        });
        let most_pending = ITEMS_PER_THREAD * self.threads.current_num_threads();
        let mut pending = VecDeque::from_iter(handed_out.by_ref().take(most_pending));
        while let Some(oldest) = pending.pop_front() {
            let result = loop {
                host.tick(|| collector.progress())?;
                if let Ok(result) = oldest.recv_timeout(TICK) {
                    break result;
                }
            };
            pending.extend(handed_out.next());
            collector.take(result.unwrap_or_else(|panic| resume_unwind(panic)))?;
        }
        ControlFlow::Continue(())
    }

    /// A panic is sent in place of the result. Left to rayon, it would abort the process.
    fn hand_out<R: Send + 'static>(
        &self,
        task: impl FnOnce() -> R + Send + 'static,
    ) -> Receiver<thread::Result<R>> {
        let (sender, receiver) = mpsc::sync_channel(1);
        let presence: Weak<()> = Arc::downgrade(&self.presence);
        self.threads.spawn_fifo(move || {
            if presence.strong_count() > 0 {
                sender.send(catch_unwind(AssertUnwindSafe(task))).ok();
            }
        });
        receiver
    }
}
