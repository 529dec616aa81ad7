//! Evaluates a condition whose variables are only partly known, by the bounds of each term.
//!
//! A truth of `None` means that what is known does not decide it.

use super::mask::Mask;
use super::variables::{Relations, Variable};
use crate::model::{Bounds, CategoryId, Condition, Junction, Puzzle, Relation, Term};

pub(super) struct Evaluator<'a> {
    pub puzzle: &'a Puzzle,
    /// For each variable, the values that it may have. None is empty.
    pub domains: &'a [Mask],
    pub relations: &'a [Relations],
}

/// One side of a comparison.
struct Side<'t> {
    term: &'t Term<Variable>,
    bounds: Bounds,
}

impl Evaluator<'_> {
    pub fn truth(&self, condition: &Condition<Variable>) -> Option<bool> {
        match condition {
            Condition::Not(inner) => self.truth(inner).map(|holds| !holds),
            Condition::Join(Junction::And, parts) => self.any_is(false, parts).map(|any| !any),
            Condition::Join(Junction::Or, parts) => self.any_is(true, parts),
            Condition::Join(Junction::Xor, parts) => {
                let mut is_odd = false;
                for part in parts {
                    is_odd ^= self.truth(part)?;
                }
                Some(is_odd)
            }
            Condition::Compare(first, rest) => self.chain_truth(first, rest),
        }
    }

    /// Whether any of `parts` has the truth `wanted`.
    fn any_is(&self, wanted: bool, parts: &[Condition<Variable>]) -> Option<bool> {
        let mut result = Some(false);
        for part in parts {
            match self.truth(part) {
                Some(truth) if truth == wanted => return Some(true),
                Some(_) => {}
                None => result = None,
            }
        }
        result
    }

    /// Whether every link of a chain such as `a < b < c` holds.
    fn chain_truth(
        &self,
        first: &Term<Variable>,
        rest: &[(Relation, Term<Variable>)],
    ) -> Option<bool> {
        let mut result = Some(true);
        let mut left = Side { term: first, bounds: self.bounds(first) };
        for (relation, term) in rest {
            let right = Side { term, bounds: self.bounds(term) };
            match self.compare(&left, *relation, &right) {
                Some(false) => return Some(false),
                Some(true) => {}
                None => result = None,
            }
            left = right;
        }
        result
    }

    fn compare(&self, left: &Side<'_>, relation: Relation, right: &Side<'_>) -> Option<bool> {
        match relation {
            Relation::Equal => self.are_equal(left, right),
            Relation::Unequal => self.are_equal(left, right).map(|equal| !equal),
            Relation::Less => is_less(left.bounds, right.bounds),
            Relation::Greater => is_less(right.bounds, left.bounds),
            Relation::AtMost => is_less(right.bounds, left.bounds).map(|greater| !greater),
            Relation::AtLeast => is_less(left.bounds, right.bounds).map(|less| !less),
        }
    }

    fn are_equal(&self, left: &Side<'_>, right: &Side<'_>) -> Option<bool> {
        // Both hold only where each side has one value, and it is the same.
        if left.bounds.low == right.bounds.high && left.bounds.high == right.bounds.low {
            return Some(true);
        }
        if let Some((a, b)) = compared_positions(left.term, right.term) {
            return self.share_position(a, b);
        }
        let are_disjoint =
            left.bounds.high < right.bounds.low || right.bounds.high < left.bounds.low;
        if are_disjoint { Some(false) } else { None }
    }

    /// Marks and domains say more about two positions than their bounds do.
    pub fn share_position(&self, a: Variable, b: Variable) -> Option<bool> {
        let Relations { equal, different } = self.relations[a];
        if a == b || equal.contains(b) {
            Some(true)
        } else if different.contains(b) || !self.domains[a].overlaps(self.domains[b]) {
            Some(false)
        } else {
            None
        }
    }

    fn bounds(&self, term: &Term<Variable>) -> Bounds {
        match term {
            &Term::Constant(value) => Bounds::exactly(value),
            &Term::Position(variable) => {
                let domain = self.domains[variable];
                Bounds { low: domain.lowest() as i128, high: domain.highest() as i128 }
            }
            &Term::Entry { category, symbol: variable } => {
                let values = &self.puzzle.category(category).values.scaled;
                Bounds::of(self.domains[variable].indices().map(|index| values[index]))
            }
            &Term::Real { category, symbol: variable } => {
                let values = self.puzzle.category(category).real_values();
                Bounds::of(self.domains[variable].indices().map(|index| values[index]))
            }
            Term::Abs(inner) => self.bounds(inner).abs(),
            Term::Count(parts) => self.count_bounds(parts),
            Term::Fold(first, rest) => {
                let mut result = self.bounds(first);
                for (operator, term) in rest {
                    let bounds = operator.bounds(result, self.bounds(term));
                    result = bounds.expect("the parser has ruled out overflow");
                }
                result
            }
        }
    }

    fn count_bounds(&self, parts: &[Condition<Variable>]) -> Bounds {
        let mut count = Bounds::exactly(0);
        for part in parts {
            let truth = self.truth(part);
            if truth == Some(true) {
                count.low += 1;
            }
            if truth != Some(false) {
                count.high += 1;
            }
        }
        count
    }
}

fn is_less(left: Bounds, right: Bounds) -> Option<bool> {
    if left.high < right.low {
        Some(true)
    } else if left.low >= right.high {
        Some(false)
    } else {
        None
    }
}

/// The variables of two terms that are equal just where their symbols share a position.
pub(super) fn compared_positions(
    left: &Term<Variable>,
    right: &Term<Variable>,
) -> Option<(Variable, Variable)> {
    match (left, right) {
        (&Term::Position(a), &Term::Position(b)) => Some((a, b)),
        (
            &Term::Entry { category: CategoryId::FIRST, symbol: a },
            &Term::Entry { category: CategoryId::FIRST, symbol: b },
        ) => Some((a, b)),
        _ => None,
    }
}
