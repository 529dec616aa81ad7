//! Finds which givens and rules leave a puzzle with no solution.

use super::effort::Effort;
use super::solver::{Halt, Solver, Verdict};
use crate::constraint::{Constraints, Implied, Part};
use crate::model::{Placement, and_list};
use crate::puzzle::Puzzle;
use crate::rule::Rules;

/// Houses that are filled by cages or other sums, whose totals are not those of the houses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongTotal {
    /// Such as `row 1`, `box 1 and box 2` or `the grid`.
    pub place: String,
    /// What the sums come to.
    pub total: usize,
    /// What the digits there add up to in any solution.
    pub expected: usize,
}

impl WrongTotal {
    pub(super) fn new(constraints: &Constraints, miscount: &Implied) -> Self {
        let size = constraints.geometry.size;
        let houses = miscount.houses.iter().map(|&house| constraints.houses[house].to_string());
        let is_whole = miscount.houses.len() == size;
        let place = if is_whole { "the grid".to_owned() } else { and_list(houses) };
        let expected = miscount.houses.len() * size * (size + 1) / 2;
        Self { place, total: (expected as i32 - miscount.sum.total) as usize, expected }
    }
}

/// Rules, by their places among a puzzle's, that allow no solution together.
pub(super) struct Culprits {
    pub rules: Vec<usize>,
    /// Those of them that might not be needed for that.
    pub unsettled: Vec<usize>,
}

/// The rules that give the sums of a miscount.
pub(super) fn rules_of(rules: &Rules, miscount: &Implied) -> Vec<usize> {
    let origin = |part: &Part| match *part {
        Part::Cage(cage) => rules.origin_of_cage(cage),
        Part::Sum(condition) => rules.origin_of_condition(condition),
    };
    let mut origins = Vec::from_iter(miscount.parts.iter().map(origin));
    origins.sort_unstable();
    origins.dedup();
    origins
}

impl Solver<'_> {
    /// Givens that allow no solution under all the rules, but do with any one left out.
    pub(super) fn conflicting_givens(&self, puzzle: &Puzzle) -> Result<Vec<Placement>, Halt> {
        let mut givens: Vec<Placement> = puzzle.givens.placements().collect();
        // Shrinking starts at the end of the list, and the earliest givens should go first.
        givens.reverse();
        // Givens that break a rule outright are the plainest conflict, so they are sought first.
        if is_broken_at_sight(puzzle) {
            let is_broken =
                |kept: &[Placement]| Ok(is_broken_at_sight(&puzzle.keeping_givens(kept)));
            givens = kit::shrink_conflict(givens, 1, is_broken)?;
        }
        let is_unsolvable = |kept: &[Placement]| {
            let verdict = self.judge(&puzzle.keeping_givens(kept))?;
            Ok(verdict == Verdict::None)
        };
        givens = kit::shrink_conflict(givens, 1, is_unsolvable)?;
        givens.reverse();
        Ok(givens)
    }

    /// Shrinks `suspects`, which allow `puzzle` no solution, until each is needed for that.
    pub(super) fn conflicting_rules(
        &self,
        puzzle: &Puzzle,
        suspects: Vec<usize>,
    ) -> Result<Culprits, Halt> {
        let mut effort = Effort::new(*self, puzzle);
        // The sets of rules that were left open. Each lacks some that were kept for that reason.
        let mut open_sets: Vec<Vec<usize>> = Vec::new();
        let is_unsolvable = |kept: &[usize]| {
            let looser = Puzzle { rules: puzzle.rules.enforcing(kept), ..puzzle.clone() };
            if !looser.rules.constraints.miscounts().is_empty() {
                return Ok(true);
            }
            let found = effort.solutions(&looser, 1)?;
            if found.is_none() {
                open_sets.push(kept.to_vec());
            }
            Ok(found.is_some_and(|found| found.is_empty()))
        };
        let longest_run = suspects.len() / 2;
        let rules = kit::shrink_conflict(suspects, longest_run, is_unsolvable)?;
        let is_only_one_missing = |rule: usize, set: &[usize]| {
            rules.iter().all(|&other| set.binary_search(&other).is_ok() == (other != rule))
        };
        let is_unsettled =
            |&rule: &usize| open_sets.iter().any(|set| is_only_one_missing(rule, set));
        let unsettled = rules.iter().copied().filter(is_unsettled).collect();
        Ok(Culprits { rules, unsettled })
    }
}

fn is_broken_at_sight(puzzle: &Puzzle) -> bool {
    puzzle.clash().is_some() || puzzle.rules.breach(&puzzle.givens).is_some()
}
