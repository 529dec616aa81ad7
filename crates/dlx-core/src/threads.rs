//! How many threads are worth starting.

use rayon::{ThreadPool, ThreadPoolBuilder};

/// So few threads cost little even on one core. They are always granted, so that a small machine
/// can test what a large one runs.
const FEW: usize = 4;

/// The threads that a search uses when it is asked for up to `wanted`, or with 0 for one for each
/// core. Past a few, it uses no more than there are cores, since they would only slow each other.
///
/// ```
/// use dlx_core::usable_threads;
///
/// assert_eq!(usable_threads(2), 2);
/// assert_eq!(usable_threads(usize::MAX), usable_threads(0));
/// ```
pub fn usable_threads(wanted: usize) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    match wanted {
        0 => cores(),
        1..=FEW => wanted,
        _ => wanted.min(cores()),
    }
}

/// Returns `None` for a single thread, or if the threads cannot be started.
pub(crate) fn start_pool(threads: usize) -> Option<ThreadPool> {
    if threads <= 1 {
        return None;
    }
    ThreadPoolBuilder::new().num_threads(threads).build().ok()
}
