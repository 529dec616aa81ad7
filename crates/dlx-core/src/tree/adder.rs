//! The carry-save adder of Harley and Seal's way to count bits.

use std::ops::{BitAnd, BitOr, BitXor};

/// Adds two bits to each of a `digit`, and returns the carries.
#[inline(always)]
pub(super) fn add_into<Bits>(digit: &mut Bits, first: Bits, second: Bits) -> Bits
where
    Bits: Copy + BitAnd<Output = Bits> + BitOr<Output = Bits> + BitXor<Output = Bits>,
{
    let odd = first ^ second;
    let carry = (first & second) | (odd & *digit);
    *digit = *digit ^ odd;
    carry
}
