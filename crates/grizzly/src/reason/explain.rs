//! Explanations and hints.

use super::grid::{Cause, Grid, Mark};
use super::local::Part;
use super::rules::Reasoner;
use super::suppose::Guide;
use super::words::{Step, Writer};
use crate::model::Puzzle;
use crate::solve::Halt;
use crate::solve::Solver;
use crate::solve::Verdict;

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

impl Solver<'_> {
    /// Solves a puzzle as a person would, always by the simplest step there is.
    ///
    /// ```
    /// let puzzle = grizzly::Puzzle::parse("Ann Ben\nharp oboe\n%%\n= Ann oboe # Ann plays the oboe.").unwrap();
    /// let steps = grizzly::Solver::new().explain(&puzzle)?.steps;
    /// assert_eq!(steps[0].text, "Line 4, “Ann plays the oboe”: oboe goes with Ann.");
    /// # Ok::<(), grizzly::Halt>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        self.reason(puzzle, false)
    }

    /// Only the steps up to the first match that the clues do not state outright.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        self.reason(puzzle, true)
    }

    fn reason(&self, puzzle: &Puzzle, hint: bool) -> Result<Explanation, Halt> {
        if puzzle.positions().max(puzzle.categories.len()) > Grid::MAX_SIDE {
            return Err(Halt::too_large(format!(
                "reasoning is limited to {0} rows of {0} symbols",
                Grid::MAX_SIDE
            )));
        }
        let verdict = self.judge(puzzle)?;
        let solution = verdict.solution().map_or(Vec::new(), |solution| solution.positions());
        let parts: Vec<_> = puzzle.clues.iter().map(|clue| Part::all(&clue.rule)).collect();
        let mut reasoner = Reasoner::new(puzzle);
        parts.iter().enumerate().for_each(|(clue, parts)| reasoner.add(clue, parts));

        let mut conflict = reasoner.read_clues().err();
        let (stated, hint) = (reasoner.grid.trail.len(), hint && verdict != Verdict::None);
        let next_match = |reasoner: &Reasoner<'_>| {
            (stated..reasoner.grid.trail.len()).find(|&id| is_match(&reasoner.grid.trail[id]))
        };
        if conflict.is_none() {
            let depth = if matches!(verdict, Verdict::Multiple(_)) { 0 } else { usize::MAX - 1 };
            conflict = reasoner.finish(
                depth,
                Guide { solver: *self, solution: &solution },
                &|reasoner| hint && next_match(reasoner).is_some(),
            )?;
        }
        let goals = match conflict {
            Some(_) => Vec::new(),
            None if hint => Vec::from_iter(next_match(&reasoner)),
            None => (0..reasoner.grid.trail.len())
                .filter(|&id| is_match(&reasoner.grid.trail[id]))
                .collect(),
        };
        let steps = Writer::new(&reasoner).steps(&reasoner.prove(0, goals, conflict).0, &[]);
        Ok(Explanation { verdict, steps })
    }
}

/// Whether a mark is a tick that is no mere copy of others. These imply all the rest.
fn is_match(mark: &Mark) -> bool {
    mark.fact.same && !matches!(mark.cause, Cause::Through(..))
}
