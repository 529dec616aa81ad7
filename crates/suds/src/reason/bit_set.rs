//! A set of small numbers that needs no allocation at the size of a classic sudoku.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOrAssign, Sub, SubAssign};

use smallvec::SmallVec;

const WORD_BITS: usize = u64::BITS as usize;
/// Room for 384 members without an allocation. That holds the candidates that the givens of a
/// proper 9×9 puzzle usually leave.
const INLINE_WORDS: usize = 6;

/// A kind of number that a [`BitSet`] can hold.
pub(super) trait Member: Copy {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Sets that are combined have the same capacity.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct BitSet<T> {
    words: SmallVec<[u64; INLINE_WORDS]>,
    member: PhantomData<T>,
}

/// A derived clone would copy the words one by one.
impl<T> Clone for BitSet<T> {
    fn clone(&self) -> Self {
        Self { words: SmallVec::from_slice(&self.words), member: PhantomData }
    }
}

impl<T: Member> BitSet<T> {
    pub fn new(capacity: usize) -> Self {
        Self { words: SmallVec::from_elem(0, capacity.div_ceil(WORD_BITS)), member: PhantomData }
    }

    pub fn of(capacity: usize, members: impl IntoIterator<Item = T>) -> Self {
        let mut set = Self::new(capacity);
        set.extend(members);
        set
    }

    pub fn insert(&mut self, member: T) {
        let index = member.index();
        self.words[index / WORD_BITS] |= 1 << (index % WORD_BITS);
    }

    pub fn remove(&mut self, member: T) {
        let index = member.index();
        self.words[index / WORD_BITS] &= !(1 << (index % WORD_BITS));
    }

    pub fn contains(&self, member: T) -> bool {
        let index = member.index();
        self.words[index / WORD_BITS] & (1 << (index % WORD_BITS)) != 0
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).any(|(mine, theirs)| mine & theirs != 0)
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).all(|(mine, theirs)| mine & !theirs == 0)
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = T> + Clone {
        set_bits(self.words.iter().copied()).map(T::from_index)
    }

    /// The members of both, in ascending order.
    pub fn intersection<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = T> + Clone {
        let words = self.words.iter().zip(other.words.iter()).map(|(mine, theirs)| mine & theirs);
        set_bits(words).map(T::from_index)
    }
}

/// The positions of the bits that are set, in ascending order.
pub(super) fn ones(mask: u32) -> impl Iterator<Item = usize> + Clone {
    set_bits(std::iter::once(u64::from(mask)))
}

fn set_bits(mut words: impl Iterator<Item = u64> + Clone) -> impl Iterator<Item = usize> + Clone {
    let mut word = 0u64;
    let mut word_end = 0;
    std::iter::from_fn(move || {
        while word == 0 {
            word = words.next()?;
            word_end += WORD_BITS;
        }
        let position = word_end - WORD_BITS + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(position)
    })
}

impl<T: Member> Extend<T> for BitSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, members: I) {
        for member in members {
            self.insert(member);
        }
    }
}

impl<T> BitAndAssign<&Self> for BitSet<T> {
    fn bitand_assign(&mut self, other: &Self) {
        for (mine, theirs) in self.words.iter_mut().zip(&other.words) {
            *mine &= theirs;
        }
    }
}

impl<T> BitOrAssign<&Self> for BitSet<T> {
    fn bitor_assign(&mut self, other: &Self) {
        for (mine, theirs) in self.words.iter_mut().zip(&other.words) {
            *mine |= theirs;
        }
    }
}

impl<T> SubAssign<&Self> for BitSet<T> {
    fn sub_assign(&mut self, other: &Self) {
        for (mine, theirs) in self.words.iter_mut().zip(&other.words) {
            *mine &= !theirs;
        }
    }
}

impl<T> BitAnd for &BitSet<T> {
    type Output = BitSet<T>;

    fn bitand(self, other: Self) -> BitSet<T> {
        let mut both = self.clone();
        both &= other;
        both
    }
}

impl<T> Sub for &BitSet<T> {
    type Output = BitSet<T>;

    fn sub(self, other: Self) -> BitSet<T> {
        let mut rest = self.clone();
        rest -= other;
        rest
    }
}
