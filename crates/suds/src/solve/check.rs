//! Finds what is wrong with a puzzle, and what it could do without.

use std::collections::BTreeMap;

use super::conflict::{WrongTotal, rules_of};
use super::possible::{Sought, digits_seen};
use super::solver::{Halt, Solver, Verdict};
use crate::constraint::Implied;
use crate::model::{Candidate, Digits, Grid, PerCell, Placement};
use crate::puzzle::Puzzle;
use crate::verify::Flaw;

/// How many of the rarest candidates are tried as a given, where not every solution was seen. More
/// may find a better one, and each costs a count.
const RAREST_TRIED: usize = 8;

/// A report on a puzzle. A rule is given by its line, as that was written.
///
/// The searches for rules and for candidates are limited to some seconds' work each. What they
/// leave open is *unsettled*.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// Whether it has one solution.
    pub verdict: Verdict,
    /// How many it has, up to [`Check::MOST_SOLUTIONS`].
    pub solutions: u64,
    /// The rows and columns of the cells in which solutions differ.
    pub open: Vec<(usize, usize)>,
    /// If there are several solutions, a given that would leave few, and how many up to the same
    /// bound.
    pub helpful: Option<(Candidate, u64)>,
    /// If there is none, givens that allow none by themselves, but do with any one left out.
    pub conflict: Vec<Candidate>,
    /// The givens that the others imply. Any one can go, though perhaps not two.
    pub redundant: Vec<Candidate>,
    /// If there is no solution, rules that allow none with just the givens of
    /// [`conflict`](Self::conflict), but do if any one is not enforced.
    pub conflicting_rules: Vec<String>,
    /// If sums fill some houses and do not add up, the fewest such houses, and then the whole grid.
    pub wrong_totals: Vec<WrongTotal>,
    /// The rules whose lines could be deleted with no change to the solutions. Any one can go,
    /// though perhaps not two.
    pub redundant_rules: Vec<String>,
    /// The rules that may be redundant, or may not be needed for the conflict. With
    /// [`Check::MOST_SOLUTIONS`] solutions, that is all of them.
    pub unsettled_rules: Vec<String>,
    /// How many rules there are to be redundant or in conflict: all but those that say what the
    /// boxes are.
    pub rule_count: usize,
    /// Each digit that some solution has in each cell.
    pub candidates: Vec<Candidate>,
    /// Those that were shown to be neither in a solution nor in none.
    pub unsettled_candidates: Vec<Candidate>,
    /// What is wrong with the [solution that came with it](Puzzle::claimed_solution), if anything.
    pub stored_solution: Option<Flaw>,
}

impl Check {
    /// Counting stops here.
    pub const MOST_SOLUTIONS: u64 = 1000;

    /// A report with no findings yet.
    fn new(puzzle: &Puzzle, verdict: Verdict) -> Self {
        Self {
            verdict,
            solutions: 0,
            open: Vec::new(),
            helpful: None,
            conflict: Vec::new(),
            redundant: Vec::new(),
            conflicting_rules: Vec::new(),
            wrong_totals: Vec::new(),
            redundant_rules: Vec::new(),
            unsettled_rules: Vec::new(),
            rule_count: puzzle.rules.removable().len(),
            candidates: Vec::new(),
            unsettled_candidates: Vec::new(),
            stored_solution: puzzle.claimed_solution().and_then(|grid| puzzle.verify(grid).err()),
        }
    }
}

impl Solver<'_> {
    /// Examines a puzzle as its setter would.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Check, Halt> {
        let miscounts = puzzle.rules.constraints.miscounts();
        let verdict = if miscounts.is_empty() { self.judge(puzzle)? } else { Verdict::None };
        let mut check = Check::new(puzzle, verdict.clone());
        match verdict {
            Verdict::None => self.add_conflict(&mut check, puzzle, &miscounts)?,
            Verdict::Unique(solution) => self.add_findings(&mut check, puzzle, &[solution])?,
            Verdict::Multiple(_) => {
                let sample = self.solutions(puzzle, Check::MOST_SOLUTIONS)?;
                self.add_findings(&mut check, puzzle, &sample)?;
                check.helpful = self.helpful_given(puzzle, &sample)?;
            }
        }
        Ok(check)
    }

    fn add_conflict(
        &self,
        check: &mut Check,
        puzzle: &Puzzle,
        miscounts: &[Implied],
    ) -> Result<(), Halt> {
        let rules = &puzzle.rules;
        let (givens, suspects) = match miscounts.first() {
            Some(smallest) => (Vec::new(), rules_of(rules, smallest)),
            None => (self.conflicting_givens(puzzle)?, rules.removable()),
        };
        let culprits = self.conflicting_rules(&puzzle.keeping_givens(&givens), suspects)?;
        let wrong_total = |miscount| WrongTotal::new(&rules.constraints, miscount);
        check.wrong_totals = miscounts.iter().map(wrong_total).collect();
        check.conflict = candidates(puzzle, givens);
        check.conflicting_rules = lines(puzzle, &culprits.rules);
        check.unsettled_rules = lines(puzzle, &culprits.unsettled);
        Ok(())
    }

    /// `sample` is the first [`Check::MOST_SOLUTIONS`] solutions, of which there is at least one.
    fn add_findings(
        &self,
        check: &mut Check,
        puzzle: &Puzzle,
        sample: &[Grid],
    ) -> Result<(), Halt> {
        check.solutions = sample.len() as u64;
        check.redundant = candidates(puzzle, self.redundant_givens(puzzle)?);
        let mut possible = digits_seen(sample);
        if check.solutions < Check::MOST_SOLUTIONS {
            let found = self.redundant_rules(puzzle, sample)?;
            check.redundant_rules = lines(puzzle, &found.redundant);
            check.unsettled_rules = lines(puzzle, &found.unsettled);
        } else {
            check.unsettled_rules = lines(puzzle, &puzzle.rules.removable());
            let unsettled = self.complete_candidates(puzzle, &sample[0], &mut possible)?;
            check.unsettled_candidates = candidates(puzzle, unsettled);
        }
        check.open = open_cells(puzzle, &possible);
        let placements = possible
            .iter()
            .flat_map(|(cell, digits)| digits.iter().map(move |digit| Placement { cell, digit }));
        check.candidates = candidates(puzzle, placements);
        Ok(())
    }

    /// Adds to `possible` the digits of solutions that were not seen, and gives the candidates that
    /// are left unsettled. Whether a cell is open is found out whatever that takes.
    fn complete_candidates(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        possible: &mut PerCell<Digits>,
    ) -> Result<Vec<Placement>, Halt> {
        let mut unsettled = self.settle_candidates(puzzle, possible)?;
        if unsettled.iter().all(|candidate| possible[candidate.cell].len() > 1) {
            return Ok(unsettled);
        }
        let differing = self.possible_digits(puzzle, solution, Sought::Two)?;
        for (cell, &digits) in differing.iter() {
            possible[cell] |= digits;
        }
        unsettled.retain(|&Placement { cell, digit }| {
            possible[cell].len() > 1 && !possible[cell].contains(digit)
        });
        Ok(unsettled)
    }

    /// Of the candidates that are rarest in the sample, the one that leaves the fewest solutions.
    fn helpful_given(
        &self,
        puzzle: &Puzzle,
        sample: &[Grid],
    ) -> Result<Option<(Candidate, u64)>, Halt> {
        let mut uses = BTreeMap::new();
        for placement in sample.iter().flat_map(Grid::placements) {
            *uses.entry(placement).or_insert(0) += 1;
        }
        let varying = uses.into_iter().filter(|&(_, uses)| uses < sample.len());
        let mut by_rarity = Vec::from_iter(varying.map(|(placement, uses)| (uses, placement)));
        by_rarity.sort_unstable();
        let saw_all = (sample.len() as u64) < Check::MOST_SOLUTIONS;
        by_rarity.truncate(if saw_all { 1 } else { RAREST_TRIED });

        let mut counted = Vec::new();
        for (_, placement) in by_rarity {
            let mut narrowed = puzzle.clone();
            narrowed.givens.set(placement.cell, placement.digit);
            counted.push((self.count(&narrowed, Check::MOST_SOLUTIONS)?, placement));
        }
        let best = counted.into_iter().min();
        Ok(best.map(|(count, placement)| (Candidate::new(puzzle.geometry(), placement), count)))
    }
}

fn open_cells(puzzle: &Puzzle, possible: &PerCell<Digits>) -> Vec<(usize, usize)> {
    let geometry = puzzle.geometry();
    let open = geometry.cells().filter(|&cell| possible[cell].len() > 1);
    open.map(|cell| (geometry.row_of(cell) + 1, geometry.column_of(cell) + 1)).collect()
}

fn candidates(puzzle: &Puzzle, placements: impl IntoIterator<Item = Placement>) -> Vec<Candidate> {
    placements.into_iter().map(|placement| Candidate::new(puzzle.geometry(), placement)).collect()
}

fn lines(puzzle: &Puzzle, rules: &[usize]) -> Vec<String> {
    rules.iter().map(|&index| puzzle.rules.written(index)).collect()
}
