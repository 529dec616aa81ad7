//! Hashes that are the same on every machine, as those of hash maps are not.
//!
//! They only guide a search, or put things in an order. No two things are taken to be equal for having one hash.

/// A hash of two words.
#[inline(always)]
pub(super) fn mix(first: u64, second: u64) -> u64 {
    /// Odd, with no pattern in their bits: the fractional parts of the golden ratio and of pi.
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    const PI: u64 = 0x243f_6a88_85a3_08d3;
    let product = u128::from(first ^ PI) * u128::from(second ^ GOLDEN);
    (product >> u64::BITS) as u64 ^ product as u64
}

/// A hash of some numbers that does not depend on their order.
#[inline]
pub(super) fn hash_in_any_order(numbers: impl Iterator<Item: Into<usize>>) -> u64 {
    numbers.fold(0, |sum, number| sum.wrapping_add(mix(number.into() as u64, 0)))
}
