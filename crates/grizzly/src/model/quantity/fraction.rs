//! Exact ratios. Twenty minutes are no decimal number of hours.

use rust_decimal::Decimal;

/// In its lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fraction {
    pub numerator: i128,
    pub denominator: i128,
}

impl Fraction {
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// How many of `unit`, which is positive, make `size`. `None` if that overflows.
    pub(super) fn of(size: Decimal, unit: Decimal) -> Option<Self> {
        let WholeNumbers { numerators, denominator } = WholeNumbers::of(&[size], unit)?;
        Some(Self { numerator: numerators[0], denominator })
    }
}

/// Some fractions over their least common denominator.
#[derive(Clone, Debug, Default)]
pub(crate) struct WholeNumbers {
    pub numerators: Vec<i128>,
    pub denominator: i128,
}

impl WholeNumbers {
    /// How many of `unit`, which is positive, make each of `sizes`. `None` if that overflows.
    pub(super) fn of(sizes: &[Decimal], unit: Decimal) -> Option<Self> {
        let places = sizes.iter().map(Decimal::scale).fold(unit.scale(), u32::max);
        let scaled = |size: &Decimal| {
            size.mantissa().checked_mul(10_i128.checked_pow(places - size.scale())?)
        };
        let mut numerators: Vec<i128> = sizes.iter().map(scaled).collect::<Option<_>>()?;
        let denominator = scaled(&unit)?;
        let divisor = numerators.iter().copied().fold(denominator, greatest_common_divisor);
        for numerator in &mut numerators {
            *numerator /= divisor;
        }
        Some(Self { numerators, denominator: denominator / divisor })
    }

    /// Whether one of them is `fraction`.
    pub fn contains(&self, fraction: Fraction) -> bool {
        let factor = self.denominator / fraction.denominator;
        self.denominator % fraction.denominator == 0
            && fraction.numerator.checked_mul(factor).is_some_and(|n| self.numerators.contains(&n))
    }
}

/// By Euclid's algorithm. It is never negative.
pub(crate) fn greatest_common_divisor(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { greatest_common_divisor(b, a % b) }
}
