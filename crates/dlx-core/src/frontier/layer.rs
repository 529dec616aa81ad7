//! The states that can come up between two steps, and the number of ways to reach each.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use num_bigint::BigUint;

use super::schedule::State;
use crate::count::from_digits;

/// A state's place in the index, which is between half full and full, and its control byte.
const INDEX_BYTES_PER_SLOT: usize = 6;

/// States come in the order in which they were first reached, which no hash has a say in.
/// It is aligned so that the parts which two threads fill never share a cache line.
#[derive(Clone, Default)]
#[repr(align(128))]
pub(super) struct Layer<S> {
    index: HashTable<u32>,
    states: Vec<S>,
    /// The count of each state in `width` 64-bit digits, from the least up.
    digits: Vec<u64>,
    width: usize,
}

/// The system has no more memory.
pub(super) struct OutOfMemory;

impl<S: State> Layer<S> {
    /// The layer before the first step: there is one way to have done nothing.
    pub fn first() -> Self {
        Self { index: HashTable::new(), states: vec![S::zero()], digits: vec![1], width: 1 }
    }

    /// Empties it, to take counts of up to this many bits.
    pub fn reset(&mut self, bits: u64) {
        self.index.clear();
        self.states.clear();
        self.digits.clear();
        self.width = bits.div_ceil(u64::BITS.into()).max(1) as usize;
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// The 64-bit digits of each count.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The states from place `start` on, with their counts.
    pub fn entries_from(&self, start: usize) -> impl Iterator<Item = (S, &[u64])> {
        let counts = self.digits[start * self.width..].chunks_exact(self.width.max(1));
        self.states[start..].iter().copied().zip(counts)
    }

    pub fn state(&self, place: usize) -> S {
        self.states[place]
    }

    pub fn count(&self, place: usize) -> &[u64] {
        &self.digits[place * self.width..][..self.width]
    }

    /// The sum of the counts.
    pub fn total(&self) -> BigUint {
        self.entries_from(0).map(|(_, count)| from_digits(count)).sum()
    }

    /// The bits in the largest count.
    pub fn count_bits(&self) -> u64 {
        for place in (0..self.width).rev() {
            let digits = self.digits.iter().skip(place).step_by(self.width);
            let union = digits.fold(0, |union, digit| union | digit);
            if union != 0 {
                return place as u64 * u64::from(u64::BITS) + u64::from(union.ilog2() + 1);
            }
        }
        0
    }

    /// The bytes that it has filled. Room that was only reserved takes no real memory.
    pub fn bytes(&self) -> usize {
        let index = INDEX_BYTES_PER_SLOT * self.index.capacity();
        index + size_of_val(&self.states[..]) + size_of_val(&self.digits[..])
    }

    /// Makes room for `more` states.
    pub fn reserve(&mut self, more: usize) -> Result<(), OutOfMemory> {
        if u32::try_from(self.len() + more).is_err() {
            return Err(OutOfMemory);
        }
        self.states.try_reserve(more).map_err(|_| OutOfMemory)?;
        self.digits.try_reserve(more * self.width).map_err(|_| OutOfMemory)?;
        let rehash = |&place: &u32| hash(self.states[place as usize]);
        self.index.try_reserve(more, rehash).map_err(|_| OutOfMemory)
    }

    /// Adds `count` ways to reach `state`. The sum must fit the layer's width.
    #[inline(always)]
    pub fn add(&mut self, state: S, hash_of_state: u64, count: &[u64]) {
        let Self { index, states, digits, width } = self;
        let is_same = |&place: &u32| states[place as usize] == state;
        if let Some(&place) = index.find(hash_of_state, is_same) {
            add_digits(&mut digits[place as usize * *width..][..*width], count);
            return;
        }
        let place = states.len() as u32;
        states.push(state);
        index.insert_unique(hash_of_state, place, |&place| hash(states[place as usize]));
        digits.extend((0..*width).map(|place| count.get(place).copied().unwrap_or(0)));
    }
}

#[inline(always)]
pub(super) fn hash<S: State>(state: S) -> u64 {
    FixedState::default().hash_one(state)
}

#[inline(always)]
fn add_digits(sum: &mut [u64], addend: &[u64]) {
    let mut carry = 0;
    for (place, digit) in sum.iter_mut().enumerate() {
        carry += u128::from(*digit) + u128::from(addend.get(place).copied().unwrap_or(0));
        *digit = carry as u64;
        carry >>= u64::BITS;
    }
}
