//! Finds the columns with the fewest rows, by counting in all 64 at once.
//!
//! The counts are *bit-sliced*: one mask holds the ones digit of every column's count, the next the twos, and
//! so on. Rows are added by carry-save adders, as in Harley and Seal's way to count bits.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::list::BLOCK;
use super::sift::{LANES, Mask};
use crate::tree::adder::add_into;

/// Nearly always some column's count fits in so few digits, and more would only take time.
const FEW_DIGITS: usize = 4;
const MANY_DIGITS: usize = 16;
/// The most rows whose counts are sure to fit.
pub const MOST_ROWS: usize = (1 << MANY_DIGITS) - 1;

pub struct Smallest {
    pub columns: Mask,
    /// The number of rows in each.
    pub size: u32,
}

/// A count for each column in each lane, from the least digit up, and the columns where it has overflowed.
#[derive(Clone, Copy)]
struct Counts<S: Simd, const DIGITS: usize> {
    digits: [u64x4<S>; DIGITS],
    overflow: u64x4<S>,
}

/// Those of some `columns` that have the fewest of some padded `rows`.
#[inline(always)]
pub fn smallest<S: Simd>(simd: S, rows: &[Mask], columns: Mask) -> Smallest {
    let found = Counts::<S, FEW_DIGITS>::of(simd, rows).smallest(columns);
    if found.columns != 0 {
        return found;
    }
    Counts::<S, MANY_DIGITS>::of(simd, rows).smallest(columns)
}

impl<S: Simd, const DIGITS: usize> Counts<S, DIGITS> {
    /// Every lane has the counts for all the `rows`.
    #[inline(always)]
    fn of(simd: S, rows: &[Mask]) -> Self {
        let none = u64x4::splat(simd, 0);
        let mut counts = Self { digits: [none; DIGITS], overflow: none };
        for block in rows.as_chunks::<BLOCK>().0 {
            let vectors = block.as_chunks::<LANES>().0;
            let first = u64x4::load_array_ref(simd, &vectors[0]);
            let second = u64x4::load_array_ref(simd, &vectors[1]);
            let third = u64x4::load_array_ref(simd, &vectors[2]);
            let fourth = u64x4::load_array_ref(simd, &vectors[3]);
            let twos = add_into(&mut counts.digits[0], first, second);
            let more_twos = add_into(&mut counts.digits[0], third, fourth);
            let mut carry = add_into(&mut counts.digits[1], twos, more_twos);
            for digit in &mut counts.digits[2..] {
                carry = add_into(digit, carry, none);
            }
            counts.overflow |= carry;
        }
        counts.add_own_lanes(simd, swap_halves);
        counts.add_own_lanes(simd, u64x4::reverse);
        counts
    }

    /// Adds to each lane the one that `shuffle` brings there.
    #[inline(always)]
    fn add_own_lanes(&mut self, simd: S, shuffle: impl Fn(u64x4<S>) -> u64x4<S>) {
        let mut carry = u64x4::splat(simd, 0);
        for digit in &mut self.digits {
            carry = add_into(digit, shuffle(*digit), carry);
        }
        self.overflow |= shuffle(self.overflow) | carry;
    }

    /// It has no columns if all of them have overflowed.
    #[inline(always)]
    fn smallest(&self, columns: Mask) -> Smallest {
        let mut columns = columns & !self.overflow[0];
        let mut size = 0;
        for digit in self.digits.iter().rev() {
            let with_zero = columns & !digit[0];
            size = 2 * size + u32::from(with_zero == 0);
            columns = select_unpredictable(with_zero == 0, columns, with_zero);
        }
        Smallest { columns, size }
    }
}

#[inline(always)]
fn swap_halves<S: Simd>(vector: u64x4<S>) -> u64x4<S> {
    let (low, high) = vector.split();
    high.combine(low)
}
