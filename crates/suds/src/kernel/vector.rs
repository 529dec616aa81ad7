//! The few vector operations that a sweep needs, and their portable form.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;

/// The lanes of the widest vector.
pub(super) const MAX_LANES: usize = 32;

/// A word for each lane, in memory. Narrower vectors use the first few.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Words(pub [u16; MAX_LANES]);

/// A vector of 16-bit words. Sums and differences wrap.
///
/// `splat` and `load` take `self` only as proof that the processor has such vectors.
pub(super) trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// `word` in every lane.
    fn splat(self, word: u16) -> Self;
    fn load(self, words: &Words) -> Self;
    fn store(self, words: &mut Words);
    fn min(self, other: Self) -> Self;
    /// In each lane, `then` if `self` and `other` share no bit, and else `otherwise`.
    fn if_disjoint(self, other: Self, then: Self, otherwise: Self) -> Self;
    /// A bit for each lane that holds 0.
    fn zero_lanes(self) -> u32;

    /// The bits that are set in at least two of the three.
    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        (self & b) | ((self | b) & c)
    }

    /// In each lane, `then` if `self` is 0, and else `otherwise`.
    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        self.if_disjoint(self, then, otherwise)
    }
}

/// The native vector of whichever instruction set `S` stands for.
#[derive(Clone, Copy)]
pub(super) struct Native<S: Simd>(S::u16s);

impl<S: Simd> Native<S> {
    pub const LANES: usize = S::u16s::LEN;

    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self(S::u16s::splat(simd, 0))
    }
}

/// Gives [`Native`] an operator between two vectors.
macro_rules! operator {
    ($trait:ident, $method:ident) => {
        impl<S: Simd> $trait for Native<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);
operator!(Add, add);
operator!(Sub, sub);

impl<S: Simd> Shl<u32> for Native<S> {
    type Output = Self;
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }
}

impl<S: Simd> Shr<u32> for Native<S> {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
}

impl<S: Simd> Not for Native<S> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<S: Simd> Vector for Native<S> {
    #[inline(always)]
    fn splat(self, word: u16) -> Self {
        Self(S::u16s::splat(self.0.token(), word))
    }

    #[inline(always)]
    fn load(self, words: &Words) -> Self {
        Self(S::u16s::from_slice(self.0.token(), &words.0[..Self::LANES]))
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        self.0.store_slice(&mut words.0[..Self::LANES]);
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn if_disjoint(self, other: Self, then: Self, otherwise: Self) -> Self {
        let is_disjoint = (self.0 & other.0).simd_eq(0);
        Self(is_disjoint.select(then.0, otherwise.0))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.0.simd_eq(0).to_bitmask() as u32
    }
}
