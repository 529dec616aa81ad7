//! Arithmetic on terms. It scales fractions to whole numbers, and refuses what could overflow.

use crate::model::{
    Bounds, Condition, FixedPoint, Fraction, Operator, Term, greatest_common_divisor,
};

/// The most digits in any value, its decimal places included. An `i128` holds 38, so sums and
/// differences of two values never overflow.
pub(super) const MAX_VALUE_DIGITS: u32 = 36;
const VALUE_LIMIT: i128 = 10_i128.pow(MAX_VALUE_DIGITS);

/// A term, with what is known of its value.
pub(super) struct Number {
    /// The value times `denominator`.
    pub term: Term,
    /// It is positive.
    pub denominator: i128,
    /// Those of `term`.
    pub bounds: Bounds,
}

impl Number {
    pub fn constant(FixedPoint { scaled, places }: FixedPoint) -> Self {
        Self::over(scaled, 10_i128.pow(places))
    }

    pub fn fraction(Fraction { numerator, denominator }: Fraction) -> Self {
        Self::over(numerator, denominator)
    }

    fn over(numerator: i128, denominator: i128) -> Self {
        Self { term: Term::Constant(numerator), denominator, bounds: Bounds::exactly(numerator) }
    }

    pub fn count(conditions: Vec<Condition>) -> Self {
        let bounds = Bounds { low: 0, high: conditions.len() as i128 };
        Self { term: Term::Count(conditions), denominator: 1, bounds }
    }

    pub fn abs(self) -> Self {
        let bounds = self.bounds.abs();
        Self { term: Term::Abs(Box::new(self.term)), denominator: self.denominator, bounds }
    }

    /// Whether the greatest that it can be is less than the least that `other` can.
    pub fn is_always_below(&self, other: &Self) -> bool {
        // Each is scaled by the other's denominator.
        let greatest = self.bounds.high.saturating_mul(other.denominator);
        let least = other.bounds.low.saturating_mul(self.denominator);
        greatest < least
    }

    /// "from 1 to 3", or "25".
    pub fn describe_range(&self) -> String {
        let places = self.denominator.ilog10();
        let describe = |scaled: i128| {
            if 10_i128.pow(places) == self.denominator {
                FixedPoint { scaled, places }.to_string()
            } else {
                format!("about {:.2}", scaled as f64 / self.denominator as f64)
            }
        };
        let low = describe(self.bounds.low);
        let high = describe(self.bounds.high);
        if self.bounds.is_exact() { low } else { format!("from {low} to {high}") }
    }

    /// The same value over `denominator`, which is a multiple of its own. `None` if that could
    /// overflow.
    pub fn scaled_to(self, denominator: i128) -> Option<Self> {
        let factor = denominator / self.denominator;
        if factor == 1 {
            return self.is_within_limit().then_some(self);
        }
        self.apply(Operator::Multiply, Self::over(factor, factor))
    }

    /// `None` if the result could overflow.
    pub fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        if operator == Operator::Multiply {
            let denominator = self.denominator.checked_mul(right.denominator)?;
            return self.combine(operator, right, denominator);
        }
        let common = least_common_multiple(self.denominator, right.denominator)?;
        self.scaled_to(common)?.combine(operator, right.scaled_to(common)?, common)
    }

    fn is_within_limit(&self) -> bool {
        let Bounds { low, high } = self.bounds;
        -VALUE_LIMIT < low && high < VALUE_LIMIT && self.denominator <= VALUE_LIMIT
    }

    /// Applies `operator` to the terms as they are, which gives a result over `denominator`.
    fn combine(self, operator: Operator, right: Self, denominator: i128) -> Option<Self> {
        let bounds = operator.bounds(self.bounds, right.bounds)?;
        let term = match self.term {
            // A long sum stays one flat list, so it does not deepen the tree.
            Term::Fold(first, mut rest) => {
                rest.push((operator, right.term));
                Term::Fold(first, rest)
            }
            left => Term::Fold(Box::new(left), vec![(operator, right.term)]),
        };
        Some(Self { term, denominator, bounds }).filter(Self::is_within_limit)
    }
}

/// Of two positive numbers. `None` if it overflows.
pub(super) fn least_common_multiple(a: i128, b: i128) -> Option<i128> {
    (a / greatest_common_divisor(a, b)).checked_mul(b)
}
