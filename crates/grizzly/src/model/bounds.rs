//! Interval arithmetic. The parser rules out overflow with it, and the explainer evaluates terms
//! that are only partly known.

/// The least and the greatest value of a term.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub low: i128,
    pub high: i128,
}

impl Bounds {
    pub fn exactly(value: i128) -> Self {
        Self { low: value, high: value }
    }

    /// The tightest bounds on `values`, of which there must be some.
    pub fn of(values: impl IntoIterator<Item = i128>) -> Self {
        let mut bounds = Self { low: i128::MAX, high: i128::MIN };
        for value in values {
            bounds.low = bounds.low.min(value);
            bounds.high = bounds.high.max(value);
        }
        bounds
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn abs(self) -> Self {
        Self { low: self.low.max(-self.high).max(0), high: self.high.max(-self.low) }
    }

    pub fn checked_add(self, other: Self) -> Option<Self> {
        let low = self.low.checked_add(other.low)?;
        let high = self.high.checked_add(other.high)?;
        Some(Self { low, high })
    }

    pub fn checked_sub(self, other: Self) -> Option<Self> {
        let low = self.low.checked_sub(other.high)?;
        let high = self.high.checked_sub(other.low)?;
        Some(Self { low, high })
    }

    pub fn checked_mul(self, other: Self) -> Option<Self> {
        Some(Self::of([
            self.low.checked_mul(other.low)?,
            self.low.checked_mul(other.high)?,
            self.high.checked_mul(other.low)?,
            self.high.checked_mul(other.high)?,
        ]))
    }

    /// A remainder is never negative. That by zero counts as 0.
    pub fn checked_rem(self, divisor: Self) -> Option<Self> {
        if self.is_exact() && divisor.is_exact() {
            return Some(Self::exactly(self.low.checked_rem_euclid(divisor.low).unwrap_or(0)));
        }
        let largest_divisor = divisor.low.checked_abs()?.max(divisor.high.checked_abs()?);
        Some(Self { low: 0, high: (largest_divisor - 1).max(0) })
    }
}
