//! Arithmetic on terms. It scales decimals to whole numbers, and refuses what could overflow.

use crate::model::{Bounds, Condition, Decimal, Operator, Term};

/// The most digits in any value, its decimal places included. An `i128` holds 38, so sums and
/// differences of two values never overflow.
pub(super) const MAX_VALUE_DIGITS: u32 = 36;
const VALUE_LIMIT: i128 = 10_i128.pow(MAX_VALUE_DIGITS);

/// A term, with what is known of its value.
pub(super) struct Number {
    /// The value times ten to the power `places`.
    pub term: Term,
    pub places: u32,
    /// Those of `term`.
    pub bounds: Bounds,
}

impl Number {
    pub fn constant(Decimal { scaled, places }: Decimal) -> Self {
        Self { term: Term::Constant(scaled), places, bounds: Bounds::exactly(scaled) }
    }

    pub fn count(conditions: Vec<Condition>) -> Self {
        let bounds = Bounds { low: 0, high: conditions.len() as i128 };
        Self { term: Term::Count(conditions), places: 0, bounds }
    }

    pub fn abs(self) -> Self {
        let bounds = self.bounds.abs();
        Self { term: Term::Abs(Box::new(self.term)), places: self.places, bounds }
    }

    /// Whether the greatest that it can be is less than the least that `other` can.
    pub fn is_always_below(&self, other: &Self) -> bool {
        // Each is scaled by the other's decimal places.
        let greatest = self.bounds.high.saturating_mul(10_i128.pow(other.places));
        let least = other.bounds.low.saturating_mul(10_i128.pow(self.places));
        greatest < least
    }

    /// "from 1 to 3", or "25".
    pub fn describe_range(&self) -> String {
        let low = Decimal { scaled: self.bounds.low, places: self.places };
        let high = Decimal { scaled: self.bounds.high, places: self.places };
        if self.bounds.is_exact() { low.to_string() } else { format!("from {low} to {high}") }
    }

    /// The same value with `places` decimal places, which are no fewer than it has. `None` if that
    /// could overflow.
    pub fn scaled_to(self, places: u32) -> Option<Self> {
        let extra = places - self.places;
        if extra == 0 {
            return Some(self);
        }
        let one = Decimal { scaled: 10_i128.checked_pow(extra)?, places: extra };
        self.apply(Operator::Multiply, Self::constant(one))
    }

    /// `None` if the result could overflow.
    pub fn apply(self, operator: Operator, right: Self) -> Option<Self> {
        if operator == Operator::Multiply {
            let places = self.places + right.places;
            return self.combine(operator, right, places);
        }
        let places = self.places.max(right.places);
        self.scaled_to(places)?.combine(operator, right.scaled_to(places)?, places)
    }

    /// Applies `operator` to the terms as they are, which gives a result with `places`.
    fn combine(self, operator: Operator, right: Self, places: u32) -> Option<Self> {
        let bounds = operator.bounds(self.bounds, right.bounds)?;
        if bounds.low <= -VALUE_LIMIT || bounds.high >= VALUE_LIMIT || places > MAX_VALUE_DIGITS {
            return None;
        }
        let term = match self.term {
            // A long sum stays one flat list, so it does not deepen the tree.
            Term::Fold(first, mut rest) => {
                rest.push((operator, right.term));
                Term::Fold(first, rest)
            }
            left => Term::Fold(Box::new(left), vec![(operator, right.term)]),
        };
        Some(Self { term, places, bounds })
    }
}
