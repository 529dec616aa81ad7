//! Finds the givens and the rules that a puzzle could do without.

use super::effort::Effort;
use super::solver::{Halt, Solver, Verdict};
use crate::model::{BLANK, Grid, Placement};
use crate::puzzle::Puzzle;

/// Rules, by their places among a puzzle's.
#[derive(Default)]
pub(super) struct Redundancy {
    pub redundant: Vec<usize>,
    /// Those that were not shown to be either redundant or needed.
    pub unsettled: Vec<usize>,
}

impl Solver<'_> {
    /// A given is redundant if no solution of the others has another digit in its place.
    pub(super) fn redundant_givens(&self, puzzle: &Puzzle) -> Result<Vec<Placement>, Halt> {
        let givens = || puzzle.givens.placements();
        let denials: Vec<Puzzle> = givens().map(|given| denying(puzzle, given)).collect();
        let judged = givens().zip(self.judge_all(&denials)?);
        Ok(judged
            .filter(|(_, verdict)| *verdict == Verdict::None)
            .map(|(given, _)| given)
            .collect())
    }

    /// A rule is redundant if the puzzle has the same `solutions`, which are all that it has, with
    /// the rule's line deleted.
    pub(super) fn redundant_rules(
        &self,
        puzzle: &Puzzle,
        solutions: &[Grid],
    ) -> Result<Redundancy, Halt> {
        let mut effort = Effort::new(*self, puzzle);
        let mut found = Redundancy::default();
        for index in puzzle.rules.removable() {
            self.proceed()?;
            let Ok(rules) = puzzle.rules.without(index) else {
                found.unsettled.push(index);
                continue;
            };
            // Deleting a line may lose solutions too: a negative rule then holds where a dot was.
            if solutions.iter().any(|solution| rules.breach(solution).is_some()) {
                continue;
            }
            match effort.solutions(&Puzzle { rules, ..puzzle.clone() }, solutions.len() + 1)? {
                Some(others) if others.len() == solutions.len() => found.redundant.push(index),
                Some(_) => {}
                None => found.unsettled.push(index),
            }
        }
        Ok(found)
    }
}

/// The puzzle with a given taken out, and its digit forbidden there.
fn denying(puzzle: &Puzzle, given: Placement) -> Puzzle {
    let mut other = puzzle.clone();
    other.replace_given(given.cell, BLANK);
    other.marks_mut(given.cell).remove(given.digit);
    other
}
