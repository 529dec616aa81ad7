//! Finds what is wrong with a puzzle, and what it could do without.

use std::ops::ControlFlow;

use crate::rules::{Cell, Digits, bit, digits_of};
use crate::{Candidate, Grid, Halt, Puzzle, Solver, Verdict};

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
    /// If there are several solutions, a given that would leave few, and how many up to the same bound.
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

impl Solver<'_> {
    /// Examines a puzzle as its setter would.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Check, Halt> {
        let (verdict, size) = (self.judge(puzzle)?, puzzle.rules.size);
        let given = |cell: Cell| Candidate::new(size, cell, puzzle.givens.digits[cell]);
        let givens = || (0..puzzle.rules.cells()).filter(|&cell| puzzle.givens.digits[cell] > 0);
        let (open, conflict, redundant) = Default::default();
        let mut check = Check { verdict, solutions: 0, open, helpful: None, conflict, redundant };
        let Some(solution) = check.verdict.solution() else {
            check.conflict =
                self.conflict(puzzle, givens().collect())?.into_iter().map(given).collect();
            return Ok(check);
        };
        let denied: Vec<Puzzle> = givens().map(|cell| puzzle.without(cell)).collect();
        let verdicts = self.judge_all(&denied)?;
        check.redundant = givens()
            .zip(verdicts)
            .filter(|(_, verdict)| *verdict == Verdict::None)
            .map(|(cell, _)| given(cell))
            .collect();
        check.solutions = 1;
        if let Verdict::Multiple(_) = check.verdict {
            let possible = self.possible(puzzle, solution, false)?;
            let open = (0..possible.len()).filter(|&cell| !possible[cell].is_power_of_two());
            check.open = open.map(|cell| (cell / size + 1, cell % size + 1)).collect();
            (check.solutions, check.helpful) = self.rarest(puzzle)?;
        }
        Ok(check)
    }

    /// Some of `givens` that allow no solution, but do with any one left out.
    fn conflict(&self, puzzle: &Puzzle, mut givens: Vec<Cell>) -> Result<Vec<Cell>, Halt> {
        // Shrinking starts at the end of the list, and the earliest givens should go first.
        givens.reverse();
        // Two givens that clash outright are the plainest conflict, so they are sought first.
        if puzzle.cover().is_err() {
            let clash = |kept: &[Cell]| Ok(puzzle.with_only(kept).cover().is_err());
            givens = kit::shrink_conflict(givens, 1, clash)?;
        }
        let unsolvable = |kept: &[Cell]| Ok(self.judge(&puzzle.with_only(kept))? == Verdict::None);
        givens = kit::shrink_conflict(givens, 1, unsolvable)?;
        givens.reverse();
        Ok(givens)
    }

    /// For each cell, digits that some solution has there: all of them if `thorough`, and else at
    /// least two wherever there are two.
    pub(crate) fn possible(
        &self,
        puzzle: &Puzzle,
        solution: &Grid,
        thorough: bool,
    ) -> Result<Vec<Digits>, Halt> {
        let mut possible: Vec<Digits> = solution.digits.iter().map(|&digit| bit(digit)).collect();
        let mut known = puzzle.clone();
        for cell in (0..possible.len()).filter(|&cell| puzzle.givens.digits[cell] == 0) {
            while thorough || possible[cell].is_power_of_two() {
                let mut other = known.clone();
                other.restrict(cell, !possible[cell]);
                let Some(grid) = self.judge(&other)?.solution().cloned() else {
                    known.restrict(cell, possible[cell]);
                    break;
                };
                possible
                    .iter_mut()
                    .zip(&grid.digits)
                    .for_each(|(digits, &digit)| *digits |= bit(digit));
            }
        }
        Ok(possible)
    }

    /// The number of solutions, and the candidate that is in the fewest, both judged from the first few.
    fn rarest(&self, puzzle: &Puzzle) -> Result<(u64, Option<(Candidate, u64)>), Halt> {
        const TRIED: usize = 8;
        let (rules, Ok(cover)) = (&*puzzle.rules, puzzle.cover()) else { return Ok((0, None)) };
        let (mut tally, mut solutions) = (vec![0u64; rules.rows().len()], 0);
        self.search(cover.matrix()).limit(Check::MOST_SOLUTIONS).for_each(|rows| {
            solutions += 1;
            rows.iter().for_each(|&row| tally[row] += 1);
            ControlFlow::Continue(())
        });
        self.proceed()?;
        let candidates = (0..rules.cells())
            .flat_map(|cell| digits_of(rules.digits()).map(move |digit| (cell, digit)));
        let mut rare: Vec<_> =
            candidates.map(|(cell, digit)| (tally[rules.row(cell, digit)], cell, digit)).collect();
        rare.retain(|&(count, ..)| count > 0 && count < solutions);
        rare.sort_unstable();
        rare.truncate(if solutions < Check::MOST_SOLUTIONS { 1 } else { TRIED });
        for (count, cell, digit) in &mut rare {
            let mut narrowed = puzzle.clone();
            narrowed.givens.digits[*cell] = *digit;
            *count = self.count(&narrowed, Check::MOST_SOLUTIONS)?;
        }
        Ok((
            solutions,
            rare.into_iter()
                .min()
                .map(|(count, cell, digit)| (Candidate::new(rules.size, cell, digit), count)),
        ))
    }
}

impl Puzzle {
    /// The puzzle with no givens but those in `cells`.
    fn with_only(&self, cells: &[Cell]) -> Self {
        let mut rest = self.clone();
        rest.givens.digits.fill(0);
        for &cell in cells {
            rest.givens.digits[cell] = self.givens.digits[cell];
        }
        rest
    }

    /// The puzzle with a given taken out, and its digit forbidden there.
    fn without(&self, cell: Cell) -> Self {
        let mut rest = self.clone();
        let digit = std::mem::take(&mut rest.givens.digits[cell]);
        // A given's own marks, if it has any, are not carried over.
        rest.restrict(cell, self.rules.digits());
        rest.notes.get_or_insert_default().marks[cell] = self.rules.digits() & !bit(digit);
        rest
    }
}
