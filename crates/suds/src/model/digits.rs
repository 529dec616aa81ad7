//! Digits, and sets of them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// A value from 1 to the grid's size, whatever its symbol is; or [`BLANK`].
pub(crate) type Digit = u8;

/// What an empty cell holds.
pub(crate) const BLANK: Digit = 0;

/// A set of digits, with 1 in the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digits(u32);

impl Digits {
    pub const NONE: Self = Self(0);

    /// The set of one digit, which is not a blank.
    pub fn only(digit: Digit) -> Self {
        Self(1 << (digit - 1))
    }

    /// The digits from 1 to `size`.
    pub fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    pub fn remove(&mut self, digit: Digit) {
        *self = self.without(digit);
    }

    pub fn without(self, digit: Digit) -> Self {
        self - Self::only(digit)
    }

    /// The digit of a set that has exactly one.
    pub fn single(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| self.lowest())
    }

    /// The set must not be empty.
    pub fn lowest(self) -> Digit {
        self.0.trailing_zeros() as Digit + 1
    }

    /// The set must not be empty.
    pub fn highest(self) -> Digit {
        self.0.ilog2() as Digit + 1
    }

    /// In ascending order.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let digit = rest.lowest();
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAndAssign for Digits {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Digits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
