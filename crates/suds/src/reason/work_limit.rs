//! Gives a search up after a fixed amount of work.
//!
//! Work is counted in the times that the search asks whether to stop. It is not timed, so that the
//! outcome is the same on any machine.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::solve::{Halt, Solver};

/// What `search` finds with the solver that it is handed, unless it asks that more than
/// `most_polls` times whether to stop.
pub(super) fn within_polls<T>(
    most_polls: usize,
    solver: Solver<'_>,
    search: impl FnOnce(Solver<'_>) -> Result<T, Halt>,
) -> Result<Option<T>, Halt> {
    let polls = AtomicUsize::new(0);
    let is_spent = || polls.load(Ordering::Relaxed) > most_polls;
    let should_stop = || {
        polls.fetch_add(1, Ordering::Relaxed);
        is_spent() || solver.proceed().is_err()
    };
    match search(solver.stop_when(&should_stop)) {
        Err(Halt::Stopped) if is_spent() => Ok(None),
        outcome => outcome.map(Some),
    }
}
