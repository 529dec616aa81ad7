//! The sweep on AVX-512. This is the only unsafe code in the workspace.
//!
//! fearless_simd uses 512-bit vectors only from Ice Lake and Zen 4 on. A sweep needs no more than
//! AVX-512BW, which Skylake and Cascade Lake servers have too, and doubles in speed with it.
//!
//! Every intrinsic here needs AVX-512F or AVX-512BW, which implies it. A [`Wide`] is first made in
//! [`sweeper`], after that check, and all others come from an existing one. So holding a `Wide`
//! proves that the intrinsics may be called.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::sweep::{Boards, Outcome, Sweeper};
use super::vector::{Vector, Words};

#[derive(Clone, Copy)]
struct Wide(__m512i);

/// The sweep for 32 lanes, if this processor can run it.
pub(super) fn sweeper() -> Option<Sweeper> {
    #[target_feature(enable = "avx512bw")]
    fn sweep(boards: &mut Boards) -> Outcome {
        boards.sweep(Wide(_mm512_setzero_si512()))
    }
    is_x86_feature_detected!("avx512bw").then(|| Sweeper {
        lanes: 32,
        // SAFETY: the feature was just detected.
        sweep: Box::new(|boards| unsafe { sweep(boards) }),
    })
}

macro_rules! forward {
    ($($trait:ident<$other:ty> $method:ident |$a:ident, $b:ident| $body:expr;)*) => {
        $(impl $trait<$other> for Wide {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: $other) -> Self {
                let $a = self.0;
                // SAFETY: `self` is the proof.
                Self(unsafe { $body })
            }
        })*
    };
}
forward! {
    BitAnd<Wide> bitand |a, b| _mm512_and_si512(a, b.0);
    BitOr<Wide> bitor |a, b| _mm512_or_si512(a, b.0);
    BitXor<Wide> bitxor |a, b| _mm512_xor_si512(a, b.0);
    Add<Wide> add |a, b| _mm512_add_epi16(a, b.0);
    Sub<Wide> sub |a, b| _mm512_sub_epi16(a, b.0);
    Shl<u32> shl |a, bits| _mm512_sll_epi16(a, _mm_cvtsi32_si128(bits as i32));
    Shr<u32> shr |a, bits| _mm512_srl_epi16(a, _mm_cvtsi32_si128(bits as i32));
}

impl Not for Wide {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.splat(!0)
    }
}

// SAFETY, in each method: `self` is the proof. `Words` is 64 bytes and aligned to 64.
impl Vector for Wide {
    #[inline(always)]
    fn splat(self, word: u16) -> Self {
        Self(unsafe { _mm512_set1_epi16(word as i16) })
    }

    #[inline(always)]
    fn load(self, words: &Words) -> Self {
        Self(unsafe { _mm512_load_si512(std::ptr::from_ref(words).cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        unsafe { _mm512_store_si512(std::ptr::from_mut(words).cast(), self.0) }
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm512_min_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn if_disjoint(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(unsafe {
            _mm512_mask_blend_epi16(_mm512_testn_epi16_mask(self.0, other.0), otherwise.0, then.0)
        })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        unsafe { _mm512_testn_epi16_mask(self.0, self.0) }
    }

    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        Self(unsafe { _mm512_ternarylogic_epi32::<0b1110_1000>(self.0, b.0, c.0) })
    }
}
