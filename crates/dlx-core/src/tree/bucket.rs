//! Groups nodes by their number of live rows. Nodes of one bucket tend to have similar subtrees.

use std::ops::{BitAnd, BitOr};

/// There are two buckets to each doubling. They end at …, 48, 64, 96, 128, 192, … live rows.
#[derive(Clone, Copy)]
pub(super) struct Bucket(u32);

impl Bucket {
    pub const COUNT: usize = 64;

    #[inline(always)]
    pub fn of(live_rows: u32) -> Self {
        // The place of the top bit picks the doubling, and the bit after it picks the half.
        let number = live_rows.max(3) - 1;
        let top_bit = number.ilog2();
        let half = (number >> (top_bit - 1)) & 1;
        Self(2 * top_bit + half)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u32).map(Self)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A bit for each bucket.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct BucketSet(u64);

impl BucketSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    /// `last` and every smaller bucket.
    pub fn up_to(last: Bucket) -> Self {
        Self((2 << last.0) - 1)
    }

    #[inline(always)]
    pub fn contains(self, bucket: Bucket) -> bool {
        (self.0 >> bucket.0) & 1 == 1
    }

    pub fn set(&mut self, bucket: Bucket, is_member: bool) {
        self.0 &= !(1 << bucket.0);
        self.0 |= u64::from(is_member) << bucket.0;
    }
}

impl BitAnd for BucketSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for BucketSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Bucket;

    #[test]
    fn buckets_end_at_each_doubling_and_halfway_to_the_next() {
        let is_last = |&rows: &u32| Bucket::of(rows).index() != Bucket::of(rows + 1).index();
        let ends: Vec<u32> = (0..200).filter(is_last).collect();
        assert_eq!(ends, [3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192]);
    }
}
