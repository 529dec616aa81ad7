//! The sweep on AVX-512. This is the only unsafe code in the workspace.
//!
//! fearless_simd uses 512-bit vectors only from Ice Lake and Zen 4 on. A sweep needs no more than
//! AVX-512BW, which Skylake and Cascade Lake servers have too, and doubles in speed with it.
//!
//! Every intrinsic here needs AVX-512F or AVX-512BW, which implies it. An [`Avx512`] is first made
//! in [`search`], after that check, and all others come from an existing one. So holding one
//! proves that the intrinsics may be called.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Index, IndexMut, Not, Shr, Sub};

use super::lanes;
use super::sweep::sweep;
use super::tally::Tally;
use super::vector::{MAX_LANES, Vector};
use crate::puzzle::Puzzle;

/// The truth table of "at least two of three", as the ternary-logic instruction takes it.
const MAJORITY: i32 = 0b1110_1000;

/// A vector's words, as they lie in memory.
type Words = [u16; MAX_LANES];
const _: () = assert!(size_of::<Words>() == size_of::<__m512i>());

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// The search with 32 lanes, if this processor can run it.
pub(super) fn search(puzzles: &[&Puzzle], limit: u64) -> Option<Vec<Tally>> {
    #[target_feature(enable = "avx512bw")]
    #[expect(clippy::redundant_closure, reason = "only a closure has this function's features")]
    fn search_avx512(puzzles: &[&Puzzle], limit: u64) -> Vec<Tally> {
        lanes::run(Avx512(_mm512_setzero_si512()), |boards| sweep(boards), puzzles, limit)
    }
    // SAFETY: it is called only if the feature is detected.
    is_x86_feature_detected!("avx512bw").then(|| unsafe { search_avx512(puzzles, limit) })
}

/// Gives [`Avx512`] an operator between two vectors.
macro_rules! operator {
    ($trait:ident, $method:ident, $intrinsic:ident) => {
        impl $trait for Avx512 {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves the feature.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}
operator!(BitAnd, bitand, _mm512_and_si512);
operator!(BitOr, bitor, _mm512_or_si512);
operator!(BitXor, bitxor, _mm512_xor_si512);
operator!(Add, add, _mm512_add_epi16);
operator!(Sub, sub, _mm512_sub_epi16);

impl Shr<u32> for Avx512 {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
}

impl Not for Avx512 {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.splat(u16::MAX)
    }
}

impl Index<usize> for Avx512 {
    type Output = u16;
    #[inline(always)]
    fn index(&self, lane: usize) -> &u16 {
        // SAFETY: `Words` has a vector's size and less alignment, and any bits are valid in both.
        let words: &Words = unsafe { &*std::ptr::from_ref(&self.0).cast() };
        &words[lane]
    }
}

impl IndexMut<usize> for Avx512 {
    #[inline(always)]
    fn index_mut(&mut self, lane: usize) -> &mut u16 {
        // SAFETY: as in `index`.
        let words: &mut Words = unsafe { &mut *std::ptr::from_mut(&mut self.0).cast() };
        &mut words[lane]
    }
}

impl Vector for Avx512 {
    const LANES: usize = MAX_LANES;

    #[inline(always)]
    fn splat(self, word: u16) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_set1_epi16(word as i16) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_min_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn if_disjoint(self, other: Self, then: Self, otherwise: Self) -> Self {
        // SAFETY: `self` proves the feature.
        unsafe {
            let is_disjoint = _mm512_testn_epi16_mask(self.0, other.0);
            Self(_mm512_mask_blend_epi16(is_disjoint, otherwise.0, then.0))
        }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        // SAFETY: `self` proves the feature.
        unsafe { _mm512_testn_epi16_mask(self.0, self.0) }
    }

    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_ternarylogic_epi32::<MAJORITY>(self.0, b.0, c.0) })
    }
}
