//! The solutions of the subtrees that a walker counts without going into them.

use num_bigint::BigUint;

use crate::count::from_digits;

#[derive(Default)]
pub(super) struct Tally {
    pub skipped: Skipped,
    /// The rank of a solution that must not be skipped: how many the walker counts before it.
    pub wanted: Option<BigUint>,
}

/// Running totals of what was skipped.
#[derive(Clone, Default)]
pub(super) struct Skipped {
    /// The solutions from counts of one 64-bit digit, which need no allocation, and from the rest.
    pub small: u128,
    pub large: BigUint,
    pub nodes: f64,
}

impl Tally {
    /// All the solutions so far, given how many were `found` one by one.
    pub fn count(&self, found: u64) -> BigUint {
        &self.skipped.large + (self.skipped.small + u128::from(found))
    }

    /// The solutions that are still to come before the wanted one, if one is.
    pub fn before_wanted(&self, found: u64) -> Option<BigUint> {
        self.wanted.as_ref().map(|wanted| wanted - self.count(found))
    }

    /// Whether the wanted solution is among the next few, whose number has these `digits`.
    pub fn is_wanted_among(&self, digits: &[u64], found: u64) -> bool {
        self.before_wanted(found).is_some_and(|before| before < from_digits(digits))
    }

    /// Counts a subtree, whose number of solutions has these `digits`.
    pub fn skip(&mut self, digits: &[u64]) {
        if let [digit] = *digits {
            self.skipped.small += u128::from(digit);
        } else {
            self.skipped.large += from_digits(digits);
        }
    }
}
