//! Gathers the easiest of the deductions that patterns find.

use super::deduction::{Deduction, Effect, Reason};
use super::rating::{Rating, Tenths};
use super::submatrix::RowSet;

pub(super) struct Findings {
    pub deductions: Vec<Deduction>,
    /// Everything up to this rating is wanted, however easy the easiest is.
    pub floor: Tenths,
    /// Nothing harder is wanted. It falls to the easiest deduction so far, but not below the floor.
    pub ceiling: Tenths,
}

impl Findings {
    pub fn new(floor: Tenths, ceiling: Tenths) -> Self {
        Self { deductions: Vec::new(), floor, ceiling }
    }

    pub fn is_empty(&self) -> bool {
        self.deductions.is_empty()
    }

    pub fn wants(&self, tenths: Tenths) -> bool {
        tenths <= self.ceiling
    }

    pub fn add(&mut self, deduction: Deduction) {
        let tenths = deduction.rating.tenths;
        let ceiling = tenths.max(self.floor);
        if ceiling < self.ceiling {
            self.ceiling = ceiling;
            self.deductions.retain(|kept| kept.rating.tenths <= ceiling);
        }
        if self.wants(tenths) {
            self.deductions.push(deduction);
        }
    }

    /// Adds a deduction that removes `rows`, if there are any. Its reason is made only if it is
    /// kept.
    pub fn add_removal(&mut self, rating: Rating, rows: RowSet, reason: impl FnOnce() -> Reason) {
        if self.wants(rating.tenths) && !rows.is_empty() {
            self.add(Deduction { rating, effect: Effect::Remove(rows), reason: reason() });
        }
    }
}
