//! The explanation of a whole puzzle, and its level.

use super::grid::Grid;
use super::level::Level;
use super::mark::{MarkId, Proof};
use super::part::Part;
use super::reasoner::Reasoner;
use super::steps::{Step, write_steps};
use super::suppose::{Order, TrialContext};
use crate::model::{Fact, Puzzle, Solution};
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
    /// The puzzle's rows.
    pub(super) rows: Puzzle,
    /// The marks that the grid has before the first step.
    pub(super) start: Vec<Fact>,
}

impl Explanation {
    pub(super) fn without_steps(verdict: Verdict, puzzle: &Puzzle) -> Self {
        Self { verdict, steps: Vec::new(), rows: puzzle.without_clues(), start: Vec::new() }
    }

    /// The `proof` is of marks from `start` on.
    pub(super) fn new(
        verdict: Verdict,
        reasoner: &Reasoner<'_>,
        start: MarkId,
        proof: &Proof,
    ) -> Self {
        let earlier = reasoner.grid.marks_from(MarkId::FIRST).take_while(|&(id, _)| id < start);
        let start: Vec<Fact> = earlier.map(|(_, mark)| mark.fact).collect();
        let steps = write_steps(reasoner, &start, proof);
        Self { verdict, steps, rows: reasoner.puzzle.without_clues(), start }
    }
}

/// How hard a puzzle is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rating {
    /// Whether it has one solution.
    pub verdict: Verdict,
    /// Only a puzzle with one solution has a level.
    pub level: Option<Level>,
}

impl Solver<'_> {
    /// Solves a puzzle as a person would, by steps that are no harder than it needs.
    ///
    /// ```
    /// let text = "Ann Ben\nharp oboe\n%%\n= Ann oboe # Ann plays the oboe.";
    /// let puzzle = grizzly::Puzzle::parse(text).unwrap();
    /// let steps = grizzly::Solver::new().explain(&puzzle)?.steps;
    /// assert_eq!(steps[0].text, "Clue 1, “Ann plays the oboe”: oboe goes with Ann.");
    /// # Ok::<(), grizzly::Halt>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        check_size(puzzle)?;
        self.explain_all(puzzle, self.judge(puzzle)?)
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
        Ok(self.rate(puzzle)?.level)
    }

    /// Whether a puzzle has just one solution, and if so its [`level`](Self::level). It fails for
    /// one that is too large to explain.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Rating, Halt> {
        check_size(puzzle)?;
        let verdict = self.judge(puzzle)?;
        let level = match &verdict {
            Verdict::Unique(solution) => Some(self.level_needed(puzzle, solution)?),
            Verdict::None | Verdict::Multiple(_) => None,
        };
        Ok(Rating { verdict, level })
    }

    fn level_needed(&self, puzzle: &Puzzle, solution: &Solution) -> Result<Level, Halt> {
        let placement = solution.placement();
        let context = TrialContext { solver: *self, solution: Some(&placement) };
        let parts = Part::of_each_clue(puzzle);
        let mut reasoner = Reasoner::with_clues(puzzle, &parts);
        // The clues hold, so there is no conflict.
        let _ = reasoner.read_clues();
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            if reasoner.solves(level, context)? {
                return Ok(level);
            }
        }
        Ok(Level::Expert)
    }

    /// Reasons from a blank grid to the end, or to the contradiction.
    pub(super) fn explain_all(
        &self,
        puzzle: &Puzzle,
        verdict: Verdict,
    ) -> Result<Explanation, Halt> {
        let parts = Part::of_each_clue(puzzle);
        let mut reasoner = Reasoner::with_clues(puzzle, &parts);
        let mut conflict = reasoner.read_clues().err();
        if conflict.is_none() {
            let solution = verdict.solution().map(Solution::placement);
            let context = TrialContext { solver: *self, solution: solution.as_ref() };
            let is_unique = matches!(verdict, Verdict::Unique(_));
            let is_short_enough = is_unique && reasoner.clone().solves(Level::Hard, context)?;
            if is_short_enough {
                reasoner.finish_briefly(context)?;
            }
            conflict = reasoner.finish(deepest_nesting(&verdict), Order::MostUseful, context)?;
        }
        let to_prove = match conflict {
            Some(_) => Vec::new(),
            None => reasoner.grid.matches_from(MarkId::FIRST).collect(),
        };
        let proof = reasoner.prove(MarkId::FIRST, to_prove, conflict);
        Ok(Explanation::new(verdict, &reasoner, MarkId::FIRST, &proof))
    }
}

/// With several solutions the grid never fills, so nesting would go on for ever.
pub(super) fn deepest_nesting(verdict: &Verdict) -> usize {
    if matches!(verdict, Verdict::Multiple(_)) { 0 } else { usize::MAX }
}

pub(super) fn check_size(puzzle: &Puzzle) -> Result<(), Halt> {
    let shape = puzzle.shape();
    let limit = Grid::MAX_SIDE;
    if shape.height > limit || shape.width > limit {
        let message = format!("reasoning is limited to {limit} rows of {limit} symbols");
        return Err(Halt::too_large(message));
    }
    Ok(())
}
