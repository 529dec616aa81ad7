//! Explanations, as values for a caller to show.

use super::deduction::{Deduction, Effect};
use super::detail::Detail;
use super::ladder::{Ladder, Purpose, SUPPOSITIONS, Uniqueness};
use super::position::Position;
use super::proof::{Goal, prove};
use super::rating::{Rating, Tenths};
use super::step::Step;
use super::submatrix::Submatrix;
use crate::encode::Clash;
use crate::model::{Digits, Grid, Mark, PerCell, Picture, Placement};
use crate::puzzle::Puzzle;
use crate::solve::{Halt, Solver, Sought, Verdict};

/// Finding all that several solutions allow takes a search for each candidate. In a grid of more
/// cells than this it is not done, and so no suppositions are nested, for they need it.
const MOST_CELLS_TO_SURVEY: usize = 100;

/// A proof that a person can follow.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps fill the grid if this is unique, and end in a contradiction if it is none.
    /// Otherwise they go as far as logic does.
    pub verdict: Verdict,
    /// The steps, without any that the result does not need.
    pub steps: Vec<Step>,
    /// The givens and the digits that the steps place.
    pub reached: Grid,
}

impl Solver<'_> {
    /// Solves a puzzle as a person would, always by the easiest step there is.
    ///
    /// ```
    /// let puzzle = suds::Puzzle::parse("..1.\n.4..\n.3..\n...2")?;
    /// let explanation = suds::Solver::new().explain(&puzzle)?;
    /// assert_eq!(explanation.steps[0].words.text, "r2c1 is the only place for 1 in box 1.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        let reasoner = Reasoner::new(*self, puzzle, self.judge(puzzle)?)?;
        reasoner.explain(|start, ladder| prove(start, ladder, Goal::FullGrid))
    }
}

/// A puzzle, with what the solver can tell the ladder about its solutions.
pub(super) struct Reasoner<'a> {
    solver: Solver<'a>,
    puzzle: &'a Puzzle,
    verdict: Verdict,
    /// For each cell, digits that some solution has there.
    possible: Option<PerCell<Digits>>,
    /// Whether no solution has any others.
    is_surveyed: bool,
}

impl<'a> Reasoner<'a> {
    pub fn new(solver: Solver<'a>, puzzle: &'a Puzzle, verdict: Verdict) -> Result<Self, Halt> {
        let mut possible = verdict.solution().map(Grid::to_sets);
        let mut is_surveyed = true;
        if let Verdict::Multiple(solution) = &verdict {
            is_surveyed = puzzle.geometry().cell_count() <= MOST_CELLS_TO_SURVEY;
            if is_surveyed {
                possible = Some(solver.possible_digits(puzzle, solution, Sought::All)?);
            }
        }
        Ok(Self { solver, puzzle, verdict, possible, is_surveyed })
    }

    /// For each cell, all the digits that solutions have there, if there are any and they are known.
    pub fn surveyed(&self) -> Option<&PerCell<Digits>> {
        self.possible.as_ref().filter(|_| self.is_surveyed)
    }

    /// The steps for the deductions that `find` makes from the puzzle's first position.
    pub fn explain(
        &self,
        find: impl FnOnce(&Position<'_>, Ladder<'_>) -> Result<Vec<Deduction>, Halt>,
    ) -> Result<Explanation, Halt> {
        let puzzle = self.puzzle;
        let verdict = self.verdict.clone();
        let mut reached = puzzle.givens.clone();
        if verdict == Verdict::None
            && let Some(clash) = puzzle.clash()
        {
            return Ok(Explanation { verdict, steps: vec![clash_step(puzzle, clash)], reached });
        }

        let matrix = Submatrix::of(puzzle)?;
        let mut position = Position::new(&matrix);
        let mut steps = Vec::new();
        for deduction in find(&position, self.ladder())? {
            steps.push(Step::new(puzzle, &position, &reached, &deduction));
            deduction.apply(&mut position);
            if let Effect::Place(row) = deduction.effect
                && let Some(Placement { cell, digit }) = matrix.placement(row)
            {
                reached.set(cell, digit);
            }
        }
        Ok(Explanation { verdict, steps, reached })
    }

    fn ladder(&self) -> Ladder<'_> {
        let uniqueness = match self.verdict {
            Verdict::Unique(_) => Uniqueness::Proved,
            Verdict::Multiple(_) | Verdict::None => Uniqueness::Unproved,
        };
        let top = if self.is_surveyed { Tenths::MAX } else { SUPPOSITIONS };
        Ladder {
            solver: self.solver,
            purpose: Purpose::Explaining,
            uniqueness,
            possible: self.possible.as_ref(),
            top,
        }
    }
}

fn clash_step(puzzle: &Puzzle, clash: Clash) -> Step {
    let words = Detail::plain(format!("{clash}, so there is no solution."));
    let mut picture = Picture::of_grid(puzzle.givens.clone());
    for given in clash.givens {
        picture.mark(given, Mark::Pattern);
    }
    Step::in_words(Rating::CONTRADICTION, words, picture)
}
