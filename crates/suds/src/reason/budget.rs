//! A limit on the search for nested suppositions, which in a grid of few digits and many pencil
//! marks can take hours. The rest of the ladder takes polynomial time, and has no limit.

use super::deduction::Deduction;
use super::explain::{Explanation, Reasoner};
use super::ladder::{Ladder, SUPPOSITIONS};
use super::position::Position;
use super::rating::Rating;
use super::work_limit::within_polls;
use crate::solve::{Halt, Verdict};

/// Each round of a search counts as much as the matrix has rows. This is about a second, and was
/// enough for the first digit of each of 750 of the hardest known 9×9 puzzles.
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

    let mut is_spent = false;
    let nested = reasoner.explain(|start, ladder| {
        // The ladder asks whether to stop once in each round.
        let most_rounds = MOST_WORK / start.matrix.row_count().max(1);
        let deductions = within_polls(most_rounds, ladder.solver, |solver| {
            find(start, Ladder { solver, ..ladder })
        })?;
        is_spent = deductions.is_none();
        Ok(deductions.unwrap_or_default())
    })?;
    Ok(if is_spent { None } else { Some(nested) })
}

/// Whether it ends in the contradiction if there is one, or else in a change to some cell.
fn has_result(explanation: &Explanation) -> bool {
    explanation.steps.last().is_some_and(|last| match explanation.verdict {
        Verdict::None => last.rating == Rating::CONTRADICTION,
        _ => !last.place.is_empty() || !last.eliminate.is_empty(),
    })
}
