//! What a puzzle with placed rules is held to, and the tests of that. Each takes bounded work.

use super::draft::Draft;
use super::sketch::Sketch;
use crate::model::Grid;
use crate::puzzle::Puzzle;
use crate::reason::{Tenths, Uniqueness};
use crate::solve::{Halt, Solver, Verdict};

/// The most guesses to spend on showing that a given is needed: some hundredths of a second.
const GUESSES_PER_GIVEN: u64 = 20_000;
/// A search of so many guesses is quicker than reasoning that gets stuck, so it is tried first.
const GUESSES_BEFORE_REASONING: u64 = 200;

#[derive(Clone, Copy)]
pub(super) struct Criteria<'s> {
    pub solver: Solver<'s>,
    /// The hardest step that a puzzle may need.
    pub top: Tenths,
    /// The highest rating that is too easy, if any is.
    pub too_easy: Option<Tenths>,
    /// Whether its level has no upper end, so that `top` is only there to save time.
    pub is_open_ended: bool,
}

impl Criteria<'_> {
    /// Whether reasoning finishes the puzzle, which shows that it has only this solution.
    pub fn can_solve(self, puzzle: &Puzzle, solution: &Grid) -> Result<bool, Halt> {
        if self.has_several(puzzle, GUESSES_BEFORE_REASONING)? {
            return Ok(false);
        }
        self.rates_up_to(self.top, puzzle, solution, Uniqueness::Unproved)
    }

    /// Whether the puzzle has only this solution and is not too hard. An expert's killer needs
    /// suppositions, which are slow to find, so there a short search decides.
    pub fn admits(self, puzzle: &Puzzle, solution: &Grid) -> Result<bool, Halt> {
        if !self.is_open_ended {
            return self.can_solve(puzzle, solution);
        }
        let verdict = self.solver.judge_within(puzzle, GUESSES_BEFORE_REASONING)?;
        Ok(matches!(verdict, Some(Verdict::Unique(_))))
    }

    /// The puzzle must have only this solution.
    pub fn is_too_easy(self, puzzle: &Puzzle, solution: &Grid) -> Result<bool, Halt> {
        let Some(top) = self.too_easy else { return Ok(false) };
        self.rates_up_to(top, puzzle, solution, Uniqueness::Proved)
    }

    /// The orbits without whose givens no second solution is found.
    pub fn needless_orbits(self, draft: &Draft<'_>) -> Result<Vec<usize>, Halt> {
        let mut orbits = Vec::new();
        for orbit in draft.kept_orbits() {
            if self.is_needless(draft, orbit)? {
                orbits.push(orbit);
            }
        }
        Ok(orbits)
    }

    /// Whether there is any such orbit. It stops at the first, as a large grid's are slow to try.
    pub fn has_needless_givens(self, draft: &Draft<'_>) -> Result<bool, Halt> {
        for orbit in draft.kept_orbits() {
            if self.is_needless(draft, orbit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the sketch has clues, and these givens can be solved without any of them or any cage.
    pub fn ignores_clues(self, sketch: &Sketch, givens: &Grid) -> Result<bool, Halt> {
        if sketch.clues.is_empty() {
            return Ok(false);
        }
        let bare = Sketch { clues: Vec::new(), cages: None, ..sketch.clone() };
        self.can_solve_sketch(&bare, givens)
    }

    pub fn can_solve_sketch(self, sketch: &Sketch, givens: &Grid) -> Result<bool, Halt> {
        let Some(puzzle) = sketch.puzzle_with(givens) else { return Ok(false) };
        self.can_solve(&puzzle, &sketch.solution)
    }

    fn is_needless(self, draft: &Draft<'_>, orbit: usize) -> Result<bool, Halt> {
        let mut without = draft.clone();
        without.remove_orbit(orbit);
        Ok(!self.has_several(&without.puzzle, GUESSES_PER_GIVEN)?)
    }

    fn has_several(self, puzzle: &Puzzle, most_guesses: u64) -> Result<bool, Halt> {
        Ok(matches!(self.solver.judge_within(puzzle, most_guesses)?, Some(Verdict::Multiple(_))))
    }

    fn rates_up_to(
        self,
        top: Tenths,
        puzzle: &Puzzle,
        solution: &Grid,
        uniqueness: Uniqueness,
    ) -> Result<bool, Halt> {
        match self.solver.rate_up_to(puzzle, solution, uniqueness, top) {
            Err(Halt::TooLarge) => Ok(false),
            rating => Ok(rating?.is_some()),
        }
    }
}
