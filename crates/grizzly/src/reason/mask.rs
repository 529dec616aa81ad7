//! Sets of symbols of one category, as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of symbols of one category, by their index in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mask(u32);

impl Mask {
    /// Indices are below this.
    pub const CAPACITY: usize = u32::BITS as usize;
    pub const EMPTY: Self = Self(0);

    pub fn only(index: usize) -> Self {
        Self(1 << index)
    }

    /// The indices below `width`, which is not 0.
    pub fn all(width: usize) -> Self {
        Self(u32::MAX >> (Self::CAPACITY - width))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn contains(self, index: usize) -> bool {
        self.overlaps(Self::only(index))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The set must not be empty.
    pub fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The set must not be empty.
    pub fn highest(self) -> usize {
        self.0.ilog2() as usize
    }

    pub fn toggle(&mut self, index: usize) {
        self.0 ^= 1 << index;
    }

    /// Ascending.
    pub fn indices(self) -> Indices {
        Indices(self)
    }
}

#[derive(Clone)]
pub(super) struct Indices(Mask);

impl Iterator for Indices {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let Self(rest) = self;
        if rest.is_empty() {
            return None;
        }
        let index = rest.lowest();
        // This clears the lowest bit that is set.
        rest.0 &= rest.0 - 1;
        Some(index)
    }
}

impl FromIterator<usize> for Mask {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().map(Self::only).fold(Self::EMPTY, Self::bitor)
    }
}

impl BitAnd for Mask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The difference of two sets.
impl Sub for Mask {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for Mask {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Mask {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Mask {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
