//! Costs, prices and bounds, in exact fixed point.

use std::iter::Sum;
use std::ops::{Add, Div, Mul, Sub};

/// The bits after the point: enough that a million prices, each rounded, lose less than a unit.
const FRACTION_BITS: u32 = 24;
const UNIT: f64 = (1 << FRACTION_BITS) as f64;
/// Far above any row's cost. Any prices give a true bound, so holding them to this does no harm.
const HIGHEST_PRICE: i128 = 1 << 94;

/// No sum overflows: a matrix has at most 2^30 ones, and a cost or a price has at most 94 bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(i128);

impl Amount {
    pub const ZERO: Self = Self(0);
    /// More than any solution costs, and than any bound that has a solution.
    pub const BEYOND_ANY: Self = Self(1 << 120);

    /// The cost of a solution, or of part of one.
    pub fn of_total(cost: u128) -> Self {
        Self((cost as i128) << FRACTION_BITS)
    }

    /// Rounded up to a whole cost, which is never below zero.
    pub fn rounded_up(self) -> u128 {
        (self.0.max(0) as u128).div_ceil(1 << FRACTION_BITS)
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub fn to_f64(self) -> f64 {
        // Processors convert from 64 bits in one instruction, and from 128 in dozens.
        i64::try_from(self.0).map_or_else(|_| far_to_f64(self.0), |near| near as f64) / UNIT
    }

    /// A price after a step of about this length.
    #[inline(always)]
    pub fn moved_by(self, step: f64) -> Self {
        let step = step * UNIT;
        // Processors convert to 64 bits in one instruction, and to 128 in dozens.
        match i64::try_from(self.0) {
            Ok(price) if step.abs() < i64::MAX as f64 => {
                Self(i128::from(price) + i128::from(step as i64))
            }
            _ => self.moved_far(step),
        }
    }

    #[cold]
    fn moved_far(self, step: f64) -> Self {
        Self(self.0.saturating_add(step as i128).clamp(-HIGHEST_PRICE, HIGHEST_PRICE))
    }
}

#[cold]
fn far_to_f64(number: i128) -> f64 {
    number as f64
}

impl From<u64> for Amount {
    fn from(cost: u64) -> Self {
        Self::of_total(cost.into())
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl Mul<u32> for Amount {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0 * i128::from(times))
    }
}

impl Div<usize> for Amount {
    type Output = Self;

    fn div(self, shares: usize) -> Self {
        Self(self.0 / shares as i128)
    }
}
