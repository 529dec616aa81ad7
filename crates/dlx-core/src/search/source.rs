//! Where solutions come from.

use num_bigint::BigUint;

use crate::tree::Route;

/// Appends the text of a solution to a buffer.
pub(super) type Render<'a> = dyn Fn(&[usize], &mut Vec<u8>) + Sync + 'a;

/// What a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    List,
    /// Solutions are counted, not reported. There is no use in counting more than `limit`.
    Count {
        limit: u64,
    },
}

impl Goal {
    /// How many solutions a walker may pass over before it reports.
    pub fn quota(self) -> u64 {
        match self {
            Self::List => 0,
            Self::Count { limit } => limit,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pull {
    Solution,
    /// Some work was done. No source goes for more than a few milliseconds without a tick.
    Tick,
    Done,
}

/// A stream of solutions, in the tree's order.
pub(super) trait Source {
    fn pull(&mut self) -> Pull;

    /// The rows of the latest solution, and its text if that has been rendered.
    fn solution(&self) -> (&[usize], Option<&[u8]>);

    /// The nodes that come before the latest pull. For a solution, this never depends on threads.
    fn nodes(&self) -> u64;

    /// When counting, the solutions so far.
    fn count(&self) -> BigUint;

    /// After a tick: the nodes visited by all threads, and the parts of the tree that are left.
    fn outlook(&self) -> (f64, Vec<Route>);
}

/// Appends `chosen` in ascending order.
pub(super) fn extend_sorted(rows: &mut Vec<usize>, chosen: &[u32]) {
    let start = rows.len();
    rows.extend(chosen.iter().map(|&row| row as usize));
    rows[start..].sort_unstable();
}
