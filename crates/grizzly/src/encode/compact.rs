//! Short clauses on variables that have many values.
//!
//! A clause's column holds either all the rows that make it true or all that make it false. For
//! `a < b` or `a = b + 3` both are about as many as the grid is wide, so such a clue is quadratic.
//! Helpers of two values make it linear, and all clues share them: a *threshold* says that a
//! variable is below some value, as in the order encoding, and a *flag* says that it has one value.

use foldhash::HashMap;

use super::draft::{Draft, Multiplicity, TooLarge};
use super::literal::{Literal, Variable};

/// Up to this many rows are listed. Helpers cost each value some eight 1s, and give the search more
/// to guess.
pub(super) const MOST_LISTED: usize = 16;

/// The helpers that have been made.
#[derive(Default)]
pub(super) struct Compactor {
    /// For a variable, that it is below 1, below 2, and so on up to its last value.
    thresholds: HashMap<Variable, Vec<Variable>>,
    /// For a variable and a value, that it has that value.
    flags: HashMap<(Variable, usize), Variable>,
}

impl Compactor {
    /// A clause that means the same, and if possible has few true rows or few false ones. Its
    /// literals are of different variables, and none always holds.
    pub fn shorten(
        &mut self,
        literals: Vec<Literal>,
        draft: &mut Draft,
    ) -> Result<Vec<Literal>, TooLarge> {
        let is_long_to_deny = |literal: &Literal| literal.false_count() > MOST_LISTED;
        let mut clause = Vec::new();
        for literal in literals {
            if is_long_to_deny(&literal) {
                self.push_with_thresholds(&literal, &mut clause, draft)?;
            } else {
                clause.push(literal);
            }
        }
        if !clause.iter().any(is_long_to_deny) {
            return Ok(clause);
        }
        // The false rows are still many, so the true ones must be made few.
        for literal in std::mem::take(&mut clause) {
            if literal.true_count() <= MOST_LISTED {
                clause.push(literal);
            } else if literal.false_count() == 1 {
                clause.push(!self.flag(!literal, draft)?);
            } else {
                self.push_with_thresholds(&literal, &mut clause, draft)?;
            }
        }
        Ok(clause)
    }

    /// Adds `literal` to `clause`, with a threshold for a run of values at either end.
    fn push_with_thresholds(
        &mut self,
        literal: &Literal,
        clause: &mut Vec<Literal>,
        draft: &mut Draft,
    ) -> Result<(), TooLarge> {
        let variable = literal.variable;
        let mut listed = Vec::new();
        for run in literal.runs() {
            if run.len() > 1 && run.start == 0 {
                clause.push(self.below(variable, run.end, draft)?);
            } else if run.len() > 1 && run.end == variable.size {
                clause.push(!self.below(variable, run.start, draft)?);
            } else {
                listed.push(run.clone());
            }
        }
        if !listed.is_empty() {
            clause.push(variable.within(listed));
        }
        Ok(())
    }

    /// Says that `variable` is below `bound`, which is one of its values but not 0.
    fn below(
        &mut self,
        variable: Variable,
        bound: usize,
        draft: &mut Draft,
    ) -> Result<Literal, TooLarge> {
        if let Some(thresholds) = self.thresholds.get(&variable) {
            return Ok(thresholds[bound - 1].is(1));
        }
        let thresholds = add_thresholds(variable, draft)?;
        let is_below = thresholds[bound - 1].is(1);
        self.thresholds.insert(variable, thresholds);
        Ok(is_below)
    }

    /// Says the same as `literal`, which has one value.
    fn flag(&mut self, literal: Literal, draft: &mut Draft) -> Result<Literal, TooLarge> {
        let key = (literal.variable, literal.runs()[0].start);
        if let Some(flag) = self.flags.get(&key) {
            return Ok(flag.is(1));
        }
        let flag = draft.variable(2)?;
        draft.add_constraint(&[literal, flag.is(0)], Multiplicity::ONCE)?;
        self.flags.insert(key, flag);
        Ok(flag.is(1))
    }
}

/// One column for each value defines them all: the variable is below it, at it, or above it.
fn add_thresholds(variable: Variable, draft: &mut Draft) -> Result<Vec<Variable>, TooLarge> {
    let mut thresholds: Vec<Variable> = Vec::new();
    for value in 0..variable.size {
        let mut cases = vec![variable.is(value)];
        if let Some(below) = thresholds.last() {
            cases.push(below.is(1));
        }
        if value + 1 < variable.size {
            let below_next = draft.variable(2)?;
            cases.push(below_next.is(0));
            thresholds.push(below_next);
        }
        draft.add_constraint(&cases, Multiplicity::ONCE)?;
    }
    Ok(thresholds)
}
