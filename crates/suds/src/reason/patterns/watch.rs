//! The clues that a trial has yet to look at, because their cells have changed.

use crate::reason::bit_set::BitSet;
use crate::reason::clue::{Clue, ClueId, Clues, Origin, Test};
use crate::reason::position::{CellState, Position};
use crate::reason::submatrix::RowSet;

/// Innies and outies are followed within a supposition only if they have this few open cells. They
/// are many, and a longer sum is more than a reader can check in passing.
const MOST_INNIES: usize = 3;
/// The same for the fillings of any other clue. A search of more cells can take milliseconds.
const MOST_SEARCHED: usize = 6;

pub struct Watch<'m> {
    clues: &'m Clues<'m>,
    /// The rows that were live before the trial.
    pub live_at_start: RowSet,
    /// The cells, as they were when last looked at.
    seen: Vec<CellState>,
    pending: BitSet<ClueId>,
}

impl<'m> Watch<'m> {
    /// `None` if there are no clues. Those that take a glance must have nothing more to say.
    pub fn new(start: &Position<'m>) -> Option<Self> {
        let clues = start.matrix.clues()?;
        Some(Self {
            clues,
            live_at_start: start.live.clone(),
            seen: start.cells.clone(),
            pending: BitSet::new(clues.len()),
        })
    }

    /// Notes the cells that have changed since it was last called.
    pub fn catch_up(&mut self, position: &Position<'_>) {
        for cell in position.matrix.geometry().cells() {
            let now = position.cells[cell.index()];
            let seen = &mut self.seen[cell.index()];
            if seen.digits != now.digits {
                *seen = now;
                self.pending |= self.clues.about(cell);
            }
        }
    }

    /// The plainest clue that is pending, which then no longer is.
    pub fn next(&mut self, position: &Position<'_>) -> Option<(ClueId, &'m Clue)> {
        loop {
            let id = self.pending.iter().next()?;
            self.pending.remove(id);
            let clue = self.clues.get(id);
            let open = position.open_cells(clue).count();
            let is_followed = match (&clue.origin, &clue.test) {
                (Origin::Implied(_), _) => open <= MOST_INNIES,
                (_, Test::Search(_)) => open <= MOST_SEARCHED,
                _ => true,
            };
            if is_followed {
                return Some((id, clue));
            }
        }
    }
}
