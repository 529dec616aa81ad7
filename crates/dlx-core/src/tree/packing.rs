//! Decides where packing a subproblem into a smaller `bits` engine pays.
//!
//! Packing costs the same however large the subtree turns out to be, and subtrees with about the
//! same number of live rows are alike. So each bucket of nodes has an account: packing is charged to
//! it, the time saved is credited, and it is used while it is in the black. The tree is the same
//! either way, so a poor decision costs only time.

use super::bits::Shape;
use super::walk::bucket;
use crate::matrix::{Matrix, Residue};

/// The engine in which a walk starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RootEngine {
    Links,
    Bits,
}

/// Where a subproblem moves from `links` to `bits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    Never,
    WhereItFits,
    /// Where it fits, and a step looks cheaper in `bits`.
    WhereItIsFaster,
}

impl Packing {
    /// Whether `residue`, which has this many 1s, is for `bits` and not for `links`.
    pub fn leaves_links(self, matrix: &Matrix, residue: &Residue, ones: usize) -> bool {
        let wanted = match self {
            Self::Never => false,
            Self::WhereItFits => true,
            Self::WhereItIsFaster => {
                Shape::of(residue).step_cost() < links_step_cost(residue, ones)
            }
        };
        wanted && Shape::holds(matrix, residue)
    }
}

/// An account for each [`bucket`], and the set of those that are in the black.
pub(super) struct Accounts {
    balances: [i64; 64],
    /// The most that an account may hold, so that past profit does not excuse lasting loss.
    ceiling: i64,
    pub solvent: u64,
}

impl Accounts {
    pub fn new(opening: i64, ceiling: i64) -> Self {
        Self { balances: [opening; 64], ceiling, solvent: if opening > 0 { u64::MAX } else { 0 } }
    }

    pub fn credit(&mut self, bucket: usize, amount: i64) {
        let balance = &mut self.balances[bucket];
        *balance = balance.saturating_add(amount).min(self.ceiling);
        self.solvent = self.solvent & !(1 << bucket) | u64::from(*balance > 0) << bucket;
    }

    /// Gives every account something to try again with.
    pub fn grant(&mut self, amount: i64) {
        (0..64).for_each(|bucket| self.credit(bucket, amount));
    }
}

/// The buckets whose nodes would fit in fewer than `words` words.
pub(super) fn smaller_than(words: usize) -> u64 {
    let rows = if words > 8 { (words * 32).max(512) } else { words * 32 };
    if words == 1 { 0 } else { (2 << bucket(rows as u32)) - 1 }
}

/// The fuel that it takes to pack a subproblem with this many 1s.
pub(super) fn packing_cost(residue: &Residue, ones: usize) -> i64 {
    let shape = Shape::of(residue);
    (200 + 6 * residue.live.len() + 4 * ones + 2 * residue.demands.len() * shape.words) as i64
}

/// A guess at the fuel that `links` would spend on a node of a subproblem with this many 1s.
pub(super) fn links_step_cost(residue: &Residue, ones: usize) -> i64 {
    let (rows, columns) = (residue.live.len().max(1), residue.demands.len().max(1));
    let length = ones.div_ceil(rows);
    let hidden = (length * ones / columns).min(rows);
    (30 + columns / 4 + 2 * hidden * length) as i64
}
