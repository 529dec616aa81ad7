//! Finds what is wrong with a puzzle, and what it could do without.

use std::ops::ControlFlow;

use super::possible::Sought;
use super::solver::{Halt, Solver, Verdict};
use crate::encode::{Choice, Encoding, RowId};
use crate::model::{BLANK, Candidate, Grid, Placement};
use crate::puzzle::Puzzle;

/// How many of the rarest candidates are tried as a given, where not every solution was seen. More
/// may find a better one, and each costs a count.
const RAREST_TRIED: usize = 8;

/// A report on a puzzle.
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
}

impl Check {
    /// Counting stops here.
    pub const MOST_SOLUTIONS: u64 = 1000;
}

/// What the first [`Check::MOST_SOLUTIONS`] solutions of a puzzle have in them.
struct Sample {
    solutions: u64,
    /// For each row of the matrix, how many of them it is in.
    uses: Vec<u64>,
}

impl Solver<'_> {
    /// Examines a puzzle as its setter would.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Check, Halt> {
        let mut check = Check {
            verdict: self.judge(puzzle)?,
            solutions: 0,
            open: Vec::new(),
            helpful: None,
            conflict: Vec::new(),
            redundant: Vec::new(),
        };
        match &check.verdict {
            Verdict::None => check.conflict = self.conflicting_givens(puzzle)?,
            Verdict::Unique(_) => {
                check.solutions = 1;
                check.redundant = self.redundant_givens(puzzle)?;
            }
            Verdict::Multiple(solution) => {
                check.redundant = self.redundant_givens(puzzle)?;
                check.open = self.open_cells(puzzle, solution)?;
                let sample = self.sample(puzzle)?;
                check.solutions = sample.solutions;
                check.helpful = self.helpful_given(puzzle, &sample)?;
            }
        }
        Ok(check)
    }

    fn conflicting_givens(&self, puzzle: &Puzzle) -> Result<Vec<Candidate>, Halt> {
        let mut givens: Vec<Placement> = puzzle.givens.placements().collect();
        // Shrinking starts at the end of the list, and the earliest givens should go first.
        givens.reverse();
        // Two givens that clash outright are the plainest conflict, so they are sought first.
        if puzzle.cover().is_err() {
            let clash = |kept: &[Placement]| Ok(with_givens(puzzle, kept).cover().is_err());
            givens = kit::shrink_conflict(givens, 1, clash)?;
        }
        let is_unsolvable = |kept: &[Placement]| {
            let verdict = self.judge(&with_givens(puzzle, kept))?;
            Ok(verdict == Verdict::None)
        };
        givens = kit::shrink_conflict(givens, 1, is_unsolvable)?;
        givens.reverse();
        Ok(givens.into_iter().map(|given| Candidate::new(puzzle.geometry(), given)).collect())
    }

    /// A given is redundant if no solution of the others has another digit in its place.
    fn redundant_givens(&self, puzzle: &Puzzle) -> Result<Vec<Candidate>, Halt> {
        let givens = || puzzle.givens.placements();
        let denials: Vec<Puzzle> = givens().map(|given| denying(puzzle, given)).collect();
        let mut redundant = Vec::new();
        for (given, verdict) in givens().zip(self.judge_all(&denials)?) {
            if verdict == Verdict::None {
                redundant.push(Candidate::new(puzzle.geometry(), given));
            }
        }
        Ok(redundant)
    }

    fn open_cells(&self, puzzle: &Puzzle, solution: &Grid) -> Result<Vec<(usize, usize)>, Halt> {
        let geometry = puzzle.geometry();
        let possible = self.possible_digits(puzzle, solution, Sought::Two)?;
        let open = geometry.cells().filter(|&cell| possible[cell].len() > 1);
        Ok(open.map(|cell| (geometry.row_of(cell) + 1, geometry.column_of(cell) + 1)).collect())
    }

    fn sample(&self, puzzle: &Puzzle) -> Result<Sample, Halt> {
        let row_count = Encoding::of(&puzzle.rules).row_count();
        let mut sample = Sample { solutions: 0, uses: vec![0; row_count] };
        let Ok(cover) = puzzle.cover() else { return Ok(sample) };
        self.search(cover.matrix()).limit(Check::MOST_SOLUTIONS).for_each(|rows| {
            sample.solutions += 1;
            for &row in rows {
                sample.uses[row] += 1;
            }
            ControlFlow::Continue(())
        });
        self.proceed()?;
        Ok(sample)
    }

    /// Of the candidates that are rarest in the sample, the one that leaves the fewest solutions.
    fn helpful_given(
        &self,
        puzzle: &Puzzle,
        sample: &Sample,
    ) -> Result<Option<(Candidate, u64)>, Halt> {
        let encoding = Encoding::of(&puzzle.rules);
        let mut by_rarity = Vec::new();
        for (row, &uses) in sample.uses.iter().enumerate() {
            if (1..sample.solutions).contains(&uses)
                && let Choice::Place(placement) = encoding.choice(RowId(row))
            {
                by_rarity.push((uses, placement));
            }
        }
        by_rarity.sort_unstable();
        let saw_all = sample.solutions < Check::MOST_SOLUTIONS;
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

/// The puzzle with these givens in place of its own.
fn with_givens(puzzle: &Puzzle, givens: &[Placement]) -> Puzzle {
    let mut other = puzzle.clone();
    other.givens.digits.fill(BLANK);
    for given in givens {
        other.givens.set(given.cell, given.digit);
    }
    other
}

/// The puzzle with a given taken out, and its digit forbidden there.
fn denying(puzzle: &Puzzle, given: Placement) -> Puzzle {
    let mut other = puzzle.clone();
    other.givens.set(given.cell, BLANK);
    // A given's own marks, if it has any, are not carried over.
    *other.marks_mut(given.cell) = puzzle.geometry().digits().without(given.digit);
    other
}
