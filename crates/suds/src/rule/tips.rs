//! A setter's words for what a rule shows, where they are better than the general ones.

use super::entry::{Entry, Rule};
use crate::model::{Cell, Digit, Digits, Symbols};

/// What one kind of rule adds to explanations.
pub(super) struct Tips {
    pub entry: &'static Entry,
    /// Clauses that say why its relations narrow the cells as they do.
    pub account: Option<fn(Rule<'_>, &Narrowing<'_>) -> Vec<String>>,
    /// What some of its cells are called, given in ascending order: `the shaft`.
    pub name_of_part: fn(Rule<'_>, &[Cell]) -> Option<&'static str>,
    /// A clause with what a player works out from the rule before looking at the grid.
    pub remark: fn(Rule<'_>) -> Option<String>,
    /// The numbers in its demand that are digits of the grid.
    pub digits_in_demand: fn(Rule<'_>) -> Vec<usize>,
}

/// The candidates of a rule's cells before a step, and after it.
pub(crate) struct Narrowing<'a> {
    pub cells: &'a [Cell],
    pub before: &'a [Digits],
    pub after: &'a [Digits],
    pub symbols: Symbols,
}

impl Tips {
    /// No tips, for a rule to add some to.
    pub const fn of(entry: &'static Entry) -> Self {
        Self {
            entry,
            account: None,
            name_of_part: |_, _| None,
            remark: |_| None,
            digits_in_demand: |_| Vec::new(),
        }
    }
}

impl Narrowing<'_> {
    /// Those of one of its cells, before and after.
    pub(super) fn candidates(&self, cell: Cell) -> [Digits; 2] {
        let place = self.cells.iter().position(|&other| other == cell);
        let place = place.expect("the cell is one of the rule's");
        [self.before[place], self.after[place]]
    }

    pub(super) fn symbol(&self, digit: Digit) -> String {
        self.symbols.name(digit)
    }
}

/// Whether `cells`, which are in ascending order, are just those of `part`.
pub(super) fn are_all_of(cells: &[Cell], part: &[Cell]) -> bool {
    let mut part = part.to_vec();
    part.sort_unstable();
    part == cells
}
