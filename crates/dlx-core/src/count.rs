//! Exact numbers of solutions.

use std::fmt;
use std::ops::AddAssign;

use num_bigint::BigUint;
use rand::Rng;

/// A number of solutions, exact at any size. It prints in decimal and compares with `u64`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// Reads a count that is written in decimal digits and nothing else.
    pub fn from_decimal(digits: &str) -> Option<Self> {
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Self)
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.0 += &other.0;
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A uniformly random rank. It draws numbers with as many bits as `bound` until one is below it.
pub(crate) fn random_below(bound: &BigUint, random: &mut impl Rng) -> BigUint {
    let words = bound.bits().div_ceil(32);
    let spare_bits = 32 * words - bound.bits();
    loop {
        let digits = std::iter::repeat_with(|| random.next_u32()).take(words as usize);
        let number = BigUint::new(digits.collect()) >> spare_bits;
        if number < *bound {
            return number;
        }
    }
}

/// The number that has these 64-bit digits, from the least up.
pub(crate) fn from_digits(digits: &[u64]) -> BigUint {
    BigUint::new(digits.iter().flat_map(|&digit| [digit as u32, (digit >> 32) as u32]).collect())
}
