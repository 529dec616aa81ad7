//! The pass that copies some rows of a list, with no branch on which they are.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

/// A set of columns, such as those of a row.
pub type Mask = u64;

/// Rows to a vector.
pub const LANES: usize = 4;
/// A pass takes so many rows between tests for its end.
pub const ROWS_PER_STEP: usize = 2 * LANES;

/// The two values of `MEETS`: keep the rows that have any of the columns, or those that have none.
pub const MEETING: bool = true;
pub const AVOIDING: bool = false;

/// The rows that were kept.
pub struct Sifted {
    pub len: usize,
    /// All their columns.
    pub columns: Mask,
}

/// Copies to `kept` the `rows` that meet these `columns`, or those that avoid them. The rows make
/// whole steps, and `kept` has room for them all.
#[inline(always)]
pub fn sift<S: Simd, const MEETS: bool>(
    simd: S,
    rows: &[Mask],
    columns: Mask,
    kept: &mut [Mask],
) -> Sifted {
    // Moving lanes about does not pay with only two rows to a register.
    if S::u64s::LEN >= LANES {
        by_vectors::<S, MEETS>(simd, rows, columns, kept)
    } else {
        one_by_one::<MEETS>(rows, columns, kept)
    }
}

#[inline(always)]
fn by_vectors<S: Simd, const MEETS: bool>(
    simd: S,
    rows: &[Mask],
    columns: Mask,
    kept: &mut [Mask],
) -> Sifted {
    let none = u64x4::splat(simd, 0);
    let columns = u64x4::splat(simd, columns);
    let mut touched = none;
    let mut len = 0;
    for step in rows.as_chunks::<ROWS_PER_STEP>().0 {
        for some in step.as_chunks::<LANES>().0 {
            let some = u64x4::load_array_ref(simd, some);
            let avoids = (some & columns).simd_eq(none);
            let is_wanted = if MEETS { !avoids } else { avoids };
            let wanted = some.compress(is_wanted);
            kept[len..len + LANES].copy_from_slice(&wanted.to_array());
            len += is_wanted.to_bitmask().count_ones() as usize;
            touched |= wanted;
        }
    }
    Sifted { len, columns: union(&touched.to_array()) }
}

#[inline(always)]
fn one_by_one<const MEETS: bool>(rows: &[Mask], columns: Mask, kept: &mut [Mask]) -> Sifted {
    let mut len = 0;
    for step in rows.as_chunks::<ROWS_PER_STEP>().0 {
        let room = &mut kept[len..][..ROWS_PER_STEP];
        let mut filled = 0;
        for &row in step {
            room[filled] = row;
            filled += usize::from((row & columns != 0) == MEETS);
        }
        len += filled;
    }
    Sifted { len, columns: union(&kept[..len]) }
}

#[inline(always)]
fn union(masks: &[Mask]) -> Mask {
    masks.iter().fold(0, |all, mask| all | mask)
}
