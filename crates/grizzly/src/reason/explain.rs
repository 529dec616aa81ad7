//! Explanations and hints.

use super::grid::Grid;
use super::level::Level;
use super::mark::{Cause, MarkId};
use super::part::Part;
use super::reasoner::Reasoner;
use super::steps::{Step, write_steps};
use super::suppose::TrialContext;
use crate::model::{Puzzle, Solution};
use crate::solve::{Halt, Solver, Verdict};

/// A proof that a person can follow on the grid of ticks and crosses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps place every symbol if this is unique, and end in a contradiction if it is none.
    /// Otherwise they go as far as single suppositions do.
    pub verdict: Verdict,
    /// The steps, without any that lead nowhere.
    pub steps: Vec<Step>,
}

/// How far an explanation goes, unless it meets a contradiction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    AllMatches,
    NextMatch,
}

impl Solver<'_> {
    /// Solves a puzzle as a person would, always by the simplest step there is.
    ///
    /// ```
    /// let text = "Ann Ben\nharp oboe\n%%\n= Ann oboe # Ann plays the oboe.";
    /// let puzzle = grizzly::Puzzle::parse(text).unwrap();
    /// let steps = grizzly::Solver::new().explain(&puzzle)?.steps;
    /// assert_eq!(steps[0].text, "Line 4, “Ann plays the oboe”: oboe goes with Ann.");
    /// # Ok::<(), grizzly::Halt>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        self.explain_up_to(puzzle, Goal::AllMatches)
    }

    /// Only the steps up to the first match that the clues do not state outright.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        self.explain_up_to(puzzle, Goal::NextMatch)
    }

    /// The level of the hardest step that [`explain`](Self::explain) takes, without the cost of
    /// explaining. `None` unless the puzzle has just one solution, and is small enough to explain.
    ///
    /// ```
    /// let puzzle = grizzly::Puzzle::parse("Ann Ben\nharp oboe\n%%\n! Ann oboe").unwrap();
    /// assert_eq!(grizzly::Solver::new().level(&puzzle)?, Some(grizzly::Level::Easy));
    /// # Ok::<(), grizzly::Halt>(())
    /// ```
    pub fn level(&self, puzzle: &Puzzle) -> Result<Option<Level>, Halt> {
        if check_size(puzzle).is_err() {
            return Ok(None);
        }
        let Verdict::Unique(solution) = self.judge(puzzle)? else { return Ok(None) };
        let placement = solution.placement();
        let context = TrialContext { solver: *self, solution: Some(&placement) };
        let parts = Part::of_each_clue(puzzle);
        let mut reasoner = Reasoner::with_clues(puzzle, &parts);
        // The clues hold, so there is no conflict.
        let _ = reasoner.read_clues();
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            if reasoner.solves(level, context)? {
                return Ok(Some(level));
            }
        }
        Ok(Some(Level::Expert))
    }

    fn explain_up_to(&self, puzzle: &Puzzle, goal: Goal) -> Result<Explanation, Halt> {
        check_size(puzzle)?;
        let verdict = self.judge(puzzle)?;
        // Without a solution, the only useful hint is the contradiction.
        let goal = if verdict == Verdict::None { Goal::AllMatches } else { goal };

        let parts = Part::of_each_clue(puzzle);
        let mut reasoner = Reasoner::with_clues(puzzle, &parts);
        let mut conflict = reasoner.read_clues().err();
        let first_derived = reasoner.grid.next_id();
        if conflict.is_none() {
            // With several solutions the grid never fills, so nesting would go on for ever.
            let depth = if matches!(verdict, Verdict::Multiple(_)) { 0 } else { usize::MAX };
            let solution = verdict.solution().map(Solution::placement);
            let context = TrialContext { solver: *self, solution: solution.as_ref() };
            let is_enough = |reasoner: &Reasoner<'_>| {
                goal == Goal::NextMatch && matches(&reasoner.grid, first_derived).next().is_some()
            };
            conflict = reasoner.finish(depth, context, &is_enough)?;
        }

        let to_prove = match (conflict, goal) {
            (Some(_), _) => Vec::new(),
            (None, Goal::NextMatch) => matches(&reasoner.grid, first_derived).take(1).collect(),
            (None, Goal::AllMatches) => matches(&reasoner.grid, MarkId::FIRST).collect(),
        };
        let proof = reasoner.prove(MarkId::FIRST, to_prove, conflict);
        Ok(Explanation { verdict, steps: write_steps(&reasoner, &proof) })
    }
}

fn check_size(puzzle: &Puzzle) -> Result<(), Halt> {
    let shape = puzzle.shape();
    let limit = Grid::MAX_SIDE;
    if shape.height > limit || shape.width > limit {
        let message = format!("reasoning is limited to {limit} rows of {limit} symbols");
        return Err(Halt::too_large(message));
    }
    Ok(())
}

/// The ticks from `start` on that are no mere copies of others. These imply all the rest.
fn matches(grid: &Grid, start: MarkId) -> impl Iterator<Item = MarkId> {
    let ticks = grid.marks_from(start).filter(|(_, mark)| mark.fact.is_tick);
    ticks.filter(|(_, mark)| !matches!(mark.cause, Cause::Carried { .. })).map(|(id, _)| id)
}
