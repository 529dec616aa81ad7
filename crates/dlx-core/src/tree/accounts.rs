//! Finds out where a shortcut, such as packing or remembering, pays.
//!
//! Each bucket of nodes has an account. What the shortcut costs is charged to it, the time saved is
//! credited, and the shortcut is used while the account is in the black. The tree is the same
//! either way, so a poor decision costs only time.

use super::bucket::{Bucket, BucketSet};
use crate::fuel::Fuel;

pub(super) struct Accounts {
    balances: [Fuel; Bucket::COUNT],
    /// The most that an account may hold, so that past profit does not excuse lasting loss.
    ceiling: Fuel,
    solvent: BucketSet,
}

impl Accounts {
    /// Accounts that need a grant before the shortcut is first tried.
    pub fn empty(ceiling: Fuel) -> Self {
        Self { balances: [0; Bucket::COUNT], ceiling, solvent: BucketSet::NONE }
    }

    /// Accounts that are just in the black, so that each bucket gets one try.
    pub fn with_one_try(ceiling: Fuel) -> Self {
        Self { balances: [1; Bucket::COUNT], ceiling, solvent: BucketSet::ALL }
    }

    /// The buckets that are in the black.
    pub fn solvent(&self) -> BucketSet {
        self.solvent
    }

    /// A charge is a negative `amount`.
    pub fn credit(&mut self, bucket: Bucket, amount: Fuel) {
        let balance = &mut self.balances[bucket.index()];
        *balance = balance.saturating_add(amount).min(self.ceiling);
        self.solvent.set(bucket, *balance > 0);
    }

    /// Gives every account something to try again with.
    pub fn grant(&mut self, amount: Fuel) {
        for bucket in Bucket::all() {
            self.credit(bucket, amount);
        }
    }
}
