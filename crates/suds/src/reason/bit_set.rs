//! A set of small numbers that needs no allocation at the size of a classic sudoku.

use std::ops::{BitAnd, BitAndAssign, BitOrAssign, Sub, SubAssign};

use smallvec::SmallVec;

/// Sets that are combined have the same capacity.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct BitSet(SmallVec<[u64; 6]>);

impl Clone for BitSet {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl BitSet {
    pub fn new(capacity: usize) -> Self {
        Self(SmallVec::from_elem(0, capacity.div_ceil(64)))
    }

    pub fn of(capacity: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::new(capacity);
        members.into_iter().for_each(|member| bits.insert(member));
        bits
    }

    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    pub fn remove(&mut self, member: usize) {
        self.0[member / 64] &= !(1 << (member % 64));
    }

    pub fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & !b == 0)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        members(self.0.iter().copied())
    }

    /// The members of both.
    pub fn intersection<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> + Clone {
        members(self.0.iter().zip(other.0.iter()).map(|(a, b)| a & b))
    }
}

/// The positions of the bits that are set.
pub(super) fn ones(mask: u32) -> impl Iterator<Item = usize> + Clone {
    members(std::iter::once(u64::from(mask)))
}

fn members(mut words: impl Iterator<Item = u64> + Clone) -> impl Iterator<Item = usize> + Clone {
    let (mut word, mut end) = (0u64, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (word, end) = (words.next()?, end + 64);
        }
        let member = end - 64 + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
}

impl BitAndAssign<&Self> for BitSet {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= b);
    }
}

impl BitOrAssign<&Self> for BitSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a |= b);
    }
}

impl SubAssign<&Self> for BitSet {
    fn sub_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(a, b)| *a &= !b);
    }
}

impl BitAnd for &BitSet {
    type Output = BitSet;

    fn bitand(self, other: Self) -> BitSet {
        let mut both = self.clone();
        both &= other;
        both
    }
}

impl Sub for &BitSet {
    type Output = BitSet;

    fn sub(self, other: Self) -> BitSet {
        let mut rest = self.clone();
        rest -= other;
        rest
    }
}
