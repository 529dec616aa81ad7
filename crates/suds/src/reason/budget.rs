//! A limit on the search for nested suppositions, which in a grid of few digits and many pencil
//! marks can take hours. The rest of the ladder takes polynomial time, and has no limit.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::deduction::Deduction;
use super::explain::{Explanation, Reasoner};
use super::ladder::{Ladder, SUPPOSITIONS};
use super::position::Position;
use super::rating::Rating;
use crate::solve::{Halt, Verdict};

/// Work is counted, not timed, so that a hint is the same on any machine. Each round of a search
/// counts as much as the matrix has rows. This is about a second, and was enough for the first
/// digit of each of 750 of the hardest known 9×9 puzzles.
const MOST_WORK: usize = 1_000_000;

/// The explanation of what `find` finds, unless that takes too much work.
pub(super) fn within_budget(
    reasoner: &Reasoner<'_>,
    find: impl Fn(&Position<'_>, Ladder<'_>) -> Result<Vec<Deduction>, Halt>,
) -> Result<Option<Explanation>, Halt> {
    let unnested =
        reasoner.explain(|start, ladder| find(start, Ladder { top: SUPPOSITIONS, ..ladder }))?;
    if has_result(&unnested) {
        return Ok(Some(unnested));
    }

    let work = AtomicUsize::new(0);
    let is_spent = || work.load(Ordering::Relaxed) > MOST_WORK;
    let nested = reasoner.explain(|start, ladder| {
        let round = start.matrix.row_count();
        // The ladder asks whether to stop once in each round.
        let should_stop = || {
            work.fetch_add(round, Ordering::Relaxed);
            is_spent() || ladder.solver.proceed().is_err()
        };
        find(start, Ladder { solver: ladder.solver.stop_when(&should_stop), ..ladder })
    });
    match nested {
        Err(Halt::Stopped) if is_spent() => Ok(None),
        other => other.map(Some),
    }
}

/// Whether it ends in the contradiction if there is one, or else in a change to some cell.
fn has_result(explanation: &Explanation) -> bool {
    explanation.steps.last().is_some_and(|last| match explanation.verdict {
        Verdict::None => last.rating == Rating::CONTRADICTION,
        _ => !last.place.is_empty() || !last.eliminate.is_empty(),
    })
}
