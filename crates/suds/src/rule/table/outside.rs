//! What the clues outside the grid share.

use crate::model::{Digit, Digits, Figure, Frame};
use crate::rule::entry::Rule;

/// Up to this size an automaton remembers which digits it has added up, and so knows that they
/// differ. Past it there would be too many such sets.
const LARGEST_WITH_SETS: usize = 9;

/// Different digits of one row or column that are being added up to a clue.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Summing {
    /// What is left of the clue.
    pub owed: usize,
    /// The digits so far, or none in a large grid.
    used: Digits,
}

impl Summing {
    pub fn start(rule: Rule<'_>) -> Self {
        Self { owed: rule.number(), used: Digits::NONE }
    }

    /// `None` if the digit is a repeat, or too high.
    pub fn with(mut self, rule: Rule<'_>, digit: usize) -> Option<Self> {
        if self.used.contains(digit as Digit) {
            return None;
        }
        if rule.size() <= LARGEST_WITH_SETS {
            self.used.insert(digit as Digit);
        }
        self.owed = self.owed.checked_sub(digit)?;
        Some(self)
    }
}

/// For a clue that is a digit, or a count of digits.
pub(super) fn objection(rule: Rule<'_>) -> Option<String> {
    let size = rule.size();
    let fits = (1..=size).contains(&rule.number());
    (!fits).then(|| format!("a {} is from 1 to {size}", rule.entry.noun))
}

pub(super) fn figures(rule: Rule<'_>, frame: Frame) -> Vec<Figure> {
    let first = rule.cells[0];
    vec![Figure::Outside { first, direction: rule.direction(), number: rule.number(), frame }]
}
