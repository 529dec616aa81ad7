//! The sweep on AVX-512. This is the only unsafe code in the workspace.
//!
//! fearless_simd uses 512-bit vectors only from Ice Lake and Zen 4 on. A sweep needs no more than
//! AVX-512BW, which Skylake and Cascade Lake servers have too, and doubles in speed with it.
//!
//! Every intrinsic here needs AVX-512F or AVX-512BW, which implies it. An [`Avx512`] is first made
//! in [`sweeper`], after that check, and all others come from an existing one. So holding one
//! proves that the intrinsics may be called.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::boards::Boards;
use super::sweep::{Outcome, Sweeper, sweep};
use super::vector::{MAX_LANES, Vector, Words};

/// The truth table of "at least two of three", as the ternary-logic instruction takes it.
const MAJORITY: i32 = 0b1110_1000;

// What `load` and `store` rely on.
const _: () = assert!(size_of::<Words>() == size_of::<__m512i>());
const _: () = assert!(align_of::<Words>() == align_of::<__m512i>());

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// The sweep for 32 lanes, if this processor can run it.
pub(super) fn sweeper() -> Option<Sweeper> {
    #[target_feature(enable = "avx512bw")]
    fn sweep_avx512(boards: &mut Boards) -> Outcome {
        sweep(boards, Avx512(_mm512_setzero_si512()))
    }
    if !is_x86_feature_detected!("avx512bw") {
        return None;
    }
    Some(Sweeper {
        lanes: MAX_LANES,
        // SAFETY: the feature was just detected.
        sweep: Box::new(|boards| unsafe { sweep_avx512(boards) }),
    })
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

impl Shl<u32> for Avx512 {
    type Output = Self;
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32)) })
    }
}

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

impl Vector for Avx512 {
    #[inline(always)]
    fn splat(self, word: u16) -> Self {
        // SAFETY: `self` proves the feature.
        Self(unsafe { _mm512_set1_epi16(word as i16) })
    }

    #[inline(always)]
    fn load(self, words: &Words) -> Self {
        // SAFETY: `self` proves the feature, and `Words` has a vector's size and alignment.
        Self(unsafe { _mm512_load_si512(std::ptr::from_ref(words).cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        // SAFETY: `self` proves the feature, and `Words` has a vector's size and alignment.
        unsafe { _mm512_store_si512(std::ptr::from_mut(words).cast(), self.0) }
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
