//! A vector that is quick to go through whether it has few entries or many.

use crate::ones::ones;

const WORD: usize = u64::BITS as usize;
/// Anything smaller is what rounding has left of a zero.
pub const NEGLIGIBLE: f64 = 1e-12;

/// A set of places, as bits.
#[derive(Clone)]
pub(crate) struct IndexSet(Vec<u64>);

impl IndexSet {
    /// An empty set, with room for the places below `len`.
    pub fn new(len: usize) -> Self {
        Self(vec![0; len.div_ceil(WORD)])
    }

    #[inline]
    pub fn insert(&mut self, place: usize) {
        self.0[place / WORD] |= 1 << (place % WORD);
    }

    #[inline]
    pub fn set(&mut self, place: usize, is_member: bool) {
        let word = &mut self.0[place / WORD];
        *word = *word & !(1 << (place % WORD)) | u64::from(is_member) << (place % WORD);
    }

    pub fn contains(&self, place: usize) -> bool {
        self.0[place / WORD] >> (place % WORD) & 1 == 1
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let places = |(index, &word): (usize, &u64)| ones(word).map(move |bit| index * WORD + bit);
        self.0.iter().enumerate().flat_map(places)
    }

    /// The first member that is not below `start`.
    #[inline]
    pub fn first_from(&self, start: usize) -> Option<usize> {
        let mut index = start / WORD;
        let mut word = self.0.get(index)? & u64::MAX << (start % WORD);
        while word == 0 {
            index += 1;
            word = *self.0.get(index)?;
        }
        Some(index * WORD + word.trailing_zeros() as usize)
    }

    /// The last member that is below `end`.
    #[inline]
    pub fn last_before(&self, end: usize) -> Option<usize> {
        let last = end.checked_sub(1)?;
        let mut index = last / WORD;
        let mut word = self.0[index] & u64::MAX >> (WORD - 1 - last % WORD);
        while word == 0 {
            index = index.checked_sub(1)?;
            word = self.0[index];
        }
        Some(index * WORD + word.ilog2() as usize)
    }
}

#[derive(Clone)]
pub struct Vector {
    pub values: Vec<f64>,
    /// Holds every place whose value is not zero, and perhaps others.
    pub support: IndexSet,
}

impl Vector {
    pub fn zero(len: usize) -> Self {
        Self { values: vec![0.0; len], support: IndexSet::new(len) }
    }

    #[inline]
    pub fn add(&mut self, place: usize, amount: f64) {
        self.values[place] += amount;
        self.support.insert(place);
    }

    /// Calls `visit` with each place of the support and its value, in ascending order.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize, f64)) {
        self.support.iter().for_each(|place| visit(place, self.values[place]));
    }

    pub fn clear(&mut self) {
        for (word, values) in self.support.0.iter_mut().zip(self.values.chunks_mut(WORD)) {
            if std::mem::take(word) != 0 {
                values.fill(0.0);
            }
        }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.clear();
        other.for_each(|place, value| self.values[place] = value);
        self.support.0.copy_from_slice(&other.support.0);
    }

    /// Finds the support afresh, after values were written directly.
    pub fn find_support(&mut self) {
        for (word, values) in self.support.0.iter_mut().zip(self.values.chunks_mut(WORD)) {
            for value in values.iter_mut() {
                *value = if value.abs() > NEGLIGIBLE { *value } else { 0.0 };
            }
            *word = values
                .iter()
                .rev()
                .fold(0, |word, value| word << 1 | u64::from(value.to_bits() != 0));
        }
    }
}
