//! Bitsets as slices of words, often many of one length stored end to end.

use std::ops::{BitAndAssign, Not};

/// A bitset that is an array where its length is known, so that it can live in registers.
pub trait Set<Word>: AsRef<[Word]> + AsMut<[Word]> {
    /// In words, if it is fixed.
    const LENGTH: Option<usize>;
    const FIXED: bool = Self::LENGTH.is_some();
    /// Borrows the contents of `home`, which must not be used until they are put back.
    fn take(home: &mut Vec<Word>) -> Self;
    fn put_back(self, home: &mut Vec<Word>);
}

impl<Word: Copy, const N: usize> Set<Word> for [Word; N] {
    const LENGTH: Option<usize> = Some(N);

    #[inline(always)]
    fn take(home: &mut Vec<Word>) -> Self {
        *home.first_chunk().expect("the code was chosen by this length")
    }

    #[inline(always)]
    fn put_back(self, home: &mut Vec<Word>) {
        home.copy_from_slice(&self);
    }
}

impl<Word> Set<Word> for Vec<Word> {
    const LENGTH: Option<usize> = None;

    #[inline(always)]
    fn take(home: &mut Vec<Word>) -> Self {
        std::mem::take(home)
    }

    #[inline(always)]
    fn put_back(self, home: &mut Vec<Word>) {
        *home = self;
    }
}

/// The `index`th of the runs of `length` in `all`.
#[inline(always)]
pub fn nth<T>(all: &[T], index: usize, length: usize) -> &[T] {
    &all[index * length..][..length]
}

#[inline(always)]
pub fn nth_mut<T>(all: &mut [T], index: usize, length: usize) -> &mut [T] {
    &mut all[index * length..][..length]
}

/// A loop, because a call to `memcpy` costs more than the few words that it would move.
#[inline(always)]
pub fn copy<T: Copy>(to: &mut [T], from: &[T]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to = *from;
    }
}

#[inline(always)]
pub fn subtract<T: Copy + Not<Output = T> + BitAndAssign>(set: &mut [T], other: &[T]) {
    for (word, &other) in set.iter_mut().zip(other) {
        *word &= !other;
    }
}

/// The positions of a word's 1s. The iterator knows its length, so a `Vec` is extended in one go.
#[inline(always)]
pub fn members(mut word: u64) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| pop_lowest(&mut word))
}

#[inline(always)]
fn pop_lowest(word: &mut u64) -> usize {
    let bit = word.trailing_zeros();
    *word &= *word - 1;
    bit as usize
}

/// Makes `vector` hold `length` copies of `value`, in the memory that it has.
pub fn refill<T: Clone>(vector: &mut Vec<T>, length: usize, value: T) {
    vector.clear();
    vector.resize(length, value);
}
