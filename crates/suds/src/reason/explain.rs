//! Explanations, as values for a caller to show.

use super::deduction::Effect;
use super::detail::Detail;
use super::ladder::{Ladder, SUPPOSITIONS, Uniqueness};
use super::position::Position;
use super::proof::{Goal, prove};
use super::rating::{Rating, Tenths};
use super::step::Step;
use super::submatrix::Submatrix;
use crate::model::{Grid, Mark, Picture, Placement};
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
        self.explain_until(puzzle, Goal::FullGrid)
    }

    /// A puzzle with no solution is explained up to its contradiction, whatever the goal.
    pub(super) fn explain_until(&self, puzzle: &Puzzle, goal: Goal) -> Result<Explanation, Halt> {
        let verdict = self.judge(puzzle)?;
        let mut reached = puzzle.givens.clone();
        if verdict == Verdict::None
            && let Err(clash) = puzzle.cover()
        {
            let words = Detail::plain(format!("{clash}, so there is no solution."));
            let mut picture = Picture::of_grid(reached.clone());
            for given in clash.givens {
                picture.mark(given, Mark::Pattern);
            }
            let steps = vec![Step::in_words(Rating::CONTRADICTION, words, picture)];
            return Ok(Explanation { verdict, steps, reached });
        }

        let mut possible = verdict.solution().map(Grid::to_sets);
        let mut top = Tenths::MAX;
        if let Verdict::Multiple(solution) = &verdict {
            if puzzle.geometry().cell_count() > MOST_CELLS_TO_SURVEY {
                top = SUPPOSITIONS;
            } else {
                possible = Some(self.possible_digits(puzzle, solution, Sought::All)?);
            }
        }
        let uniqueness = match verdict {
            Verdict::Unique(_) => Uniqueness::Proved,
            Verdict::Multiple(_) | Verdict::None => Uniqueness::Unproved,
        };
        let ladder = Ladder { solver: *self, uniqueness, possible: possible.as_ref(), top };
        let goal = if verdict == Verdict::None { Goal::FullGrid } else { goal };

        let matrix = Submatrix::of(puzzle)?;
        let mut position = Position::new(&matrix);
        let mut steps = Vec::new();
        for deduction in prove(&position, ladder, goal)? {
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
}
