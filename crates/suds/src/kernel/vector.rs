//! The few vector operations that a sweep needs, and their portable form.

use std::ops::{Add, BitAnd, BitOr, BitXor, Index, IndexMut, Not, Shr, Sub};

use fearless_simd::prelude::*;

/// The lanes of the widest vector.
pub(super) const MAX_LANES: usize = 32;

/// A vector of 16-bit words. Sums and differences wrap.
///
/// `splat` takes `self` only as proof that the processor has such vectors.
pub(super) trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shr<u32, Output = Self>
    + IndexMut<usize, Output = u16>
{
    const LANES: usize;

    /// `word` in every lane.
    fn splat(self, word: u16) -> Self;
    /// For words below 2^15, since SSE2 has only the signed minimum.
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

    /// In each lane, `self` if `a` and `b` share no bit, and else 0.
    #[inline(always)]
    fn only_if_disjoint(self, a: Self, b: Self) -> Self {
        a.if_disjoint(b, self, self.splat(0))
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

impl<S: Simd> Index<usize> for Native<S> {
    type Output = u16;
    #[inline(always)]
    fn index(&self, lane: usize) -> &u16 {
        &self.0.as_slice()[lane]
    }
}

impl<S: Simd> IndexMut<usize> for Native<S> {
    #[inline(always)]
    fn index_mut(&mut self, lane: usize) -> &mut u16 {
        &mut self.0.as_mut_slice()[lane]
    }
}

impl<S: Simd> Vector for Native<S> {
    const LANES: usize = S::u16s::LEN;

    #[inline(always)]
    fn splat(self, word: u16) -> Self {
        Self(S::u16s::splat(self.0.token(), word))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        let signed: S::i16s = self.0.bitcast();
        Self(signed.min(other.0.bitcast::<S::i16s>()).bitcast())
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
