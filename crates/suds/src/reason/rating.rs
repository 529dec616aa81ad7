//! How hard a step is, on Sudoku Explainer's scale.

use std::fmt;

/// A difficulty on Sudoku Explainer's scale, in tenths: 72 is 7.2.
pub(crate) type Tenths = u8;

/// How hard a step or a puzzle is, on Sudoku Explainer's scale. It prints as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub(crate) tenths: Tenths,
    technique: &'static str,
}

impl Rating {
    /// For a grid that is already full.
    pub(super) const NOTHING: Self = Self::new("none", 0);
    /// For the step that shows that there is no solution.
    pub(super) const CONTRADICTION: Self = Self::new("contradiction", 0);

    /// For a step that gives away what a search has found. It is harder than the nested suppositions
    /// that there is time for.
    pub(super) const BRUTE_FORCE: Self = Self::new("brute force", 120);

    pub(super) const fn new(technique: &'static str, tenths: Tenths) -> Self {
        Self { tenths, technique }
    }

    /// The same technique, rated `extra` harder.
    pub(super) fn plus(self, extra: Tenths) -> Self {
        Self { tenths: self.tenths + extra, ..self }
    }

    /// From 1.2 for a hidden single to over 10.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The name of the technique that sets it.
    pub fn technique(self) -> &'static str {
        self.technique
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}

/// What a chain of this many candidates, on and off, adds to a rating: a tenth for each of the
/// thresholds 4, 6, 8, 12, 16, 24… that it passes, not counting its two ends.
pub(super) fn length_surcharge(candidates: usize) -> Tenths {
    // The last threshold is over three million, and the rating still fits in a byte.
    const THRESHOLDS: u32 = 40;
    let inner = candidates.saturating_sub(2);
    let threshold = |index: u32| {
        let first: usize = if index.is_multiple_of(2) { 4 } else { 6 };
        first << (index / 2)
    };
    (0..THRESHOLDS).take_while(|&index| inner > threshold(index)).count() as Tenths
}
