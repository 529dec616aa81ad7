//! What to tell a player who is stuck.

use super::explain::{Explanation, check_size, deepest_nesting};
use super::mark::{Cause, MarkId, Proof};
use super::part::Part;
use super::picture::Picture;
use super::progress::Progress;
use super::reasoner::Reasoner;
use super::route::{Extent, Route, Scope, short_route};
use super::suppose::TrialContext;
use crate::model::{Clue, Fact, Kind, Placement, Puzzle, Rule};
use crate::solve::{Halt, Solver, Verdict};

/// The answer to a player's [`Progress`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// The first of the player's marks that is wrong. If there is one, there are no steps.
    pub mistake: Option<Mistake>,
    /// The steps, which take the player's marks as known. There are none if those settle all that
    /// can be settled. If the puzzle has no solution, they lead from a blank grid to a contradiction.
    pub explanation: Explanation,
    /// The grid at the last step, or with the wrong mark, or else as the player has it.
    pub picture: Picture,
}

/// A mark that no solution has, together with the player's marks before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// A symbol has its row's name only if two rows hold it.
    pub symbols: [String; 2],
    /// Whether it is a tick, and not a cross.
    pub is_tick: bool,
    /// What to tell the player.
    pub text: String,
}

impl Solver<'_> {
    /// Only the steps up to one match that the clues do not state outright, as few as it can find.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        check_size(puzzle)?;
        let verdict = self.judge(puzzle)?;
        // Without a solution, the only useful hint is the contradiction.
        let Some(solution) = verdict.solution() else { return self.explain_all(puzzle, verdict) };
        let placement = solution.placement();
        let parts = Part::of_each_clue(puzzle);
        let mut reasoner = Reasoner::with_clues(puzzle, &parts);
        // The clues hold, so there is no conflict.
        let _ = reasoner.read_clues();
        let scope = Scope { first_step: MarkId::FIRST, first_goal: reasoner.grid.next_id() };
        self.next_match(reasoner, scope, Extent::Match, verdict, &placement)
    }

    /// Names a player's first wrong mark, or else leads on to a match that they do not have.
    ///
    /// ```
    /// use grizzly::{Extent, Progress, Puzzle, Solver};
    ///
    /// let text = "Ann Ben Cy\nharp oboe tuba\n%%\n! Cy oboe\n= Ann tuba\n";
    /// let mut progress = Progress::new(Puzzle::parse(text).unwrap());
    /// progress.add_line(&["Ann", "=", "tuba"])?;
    /// let hint = Solver::new().hint_from(&progress, Extent::Step)?;
    /// assert_eq!(progress.lines_for(&hint.explanation.steps[0]), ["oboe != Cy"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint_from(&self, progress: &Progress, extent: Extent) -> Result<Hint, Halt> {
        let puzzle = progress.puzzle();
        check_size(puzzle)?;
        let verdict = self.judge(puzzle)?;
        if verdict == Verdict::None {
            return Ok(Hint::from(self.explain_all(puzzle, verdict)?));
        }
        let marks = &progress.marks[..];
        let Some(placement) = self.solution_with(puzzle, &verdict, marks)? else {
            let wrong = self.first_wrong(puzzle, &verdict, marks)?;
            return Ok(Hint {
                mistake: Some(Mistake::new(puzzle, wrong)),
                explanation: Explanation::without_steps(verdict, puzzle),
                picture: Picture::of_mistake(puzzle, marks, wrong),
            });
        };

        let parts = Part::of_each_clue(puzzle);
        let mut reasoner = Reasoner::with_clues(puzzle, &parts);
        // A solution has all these marks, so there is no conflict.
        for &fact in marks {
            let _ = reasoner.grid.mark(fact, Cause::Given);
        }
        if progress.has_plain_clues {
            let _ = reasoner.read_clues_that(is_plain);
        }
        let _ = reasoner.carry_new_marks();
        let first_new = reasoner.grid.next_id();
        let _ = reasoner.read_clues();

        let scope = Scope { first_step: first_new, first_goal: first_new };
        self.next_match(reasoner, scope, extent, verdict, &placement).map(Hint::from)
    }

    fn next_match(
        &self,
        reasoner: Reasoner<'_>,
        scope: Scope,
        extent: Extent,
        verdict: Verdict,
        solution: &Placement,
    ) -> Result<Explanation, Halt> {
        let context = TrialContext { solver: *self, solution: Some(solution) };
        let route =
            short_route(reasoner.clone(), scope, extent, deepest_nesting(&verdict), context)?;
        let Route { reasoner, mut proof } =
            route.unwrap_or(Route { reasoner, proof: Proof::default() });
        if extent == Extent::Step {
            proof.inferences.truncate(1);
        }
        Ok(Explanation::new(verdict, &reasoner, scope.first_step, &proof))
    }

    /// A solution that has all the `marks`, if there is one.
    fn solution_with(
        &self,
        puzzle: &Puzzle,
        verdict: &Verdict,
        marks: &[Fact],
    ) -> Result<Option<Placement>, Halt> {
        let Some(known) = verdict.solution().map(|solution| solution.placement()) else {
            return Ok(None);
        };
        if marks.iter().all(|fact| (known[fact.a] == known[fact.b]) == fact.is_tick) {
            return Ok(Some(known));
        }
        if let Verdict::Unique(_) = verdict {
            return Ok(None);
        }
        let extra: Vec<Clue> = marks.iter().copied().map(Clue::stating).collect();
        Ok(self.find(puzzle, puzzle.clues.iter().chain(&extra), 1)?.pop())
    }

    /// The last mark of the shortest start of `marks` that no solution has. None has them all.
    fn first_wrong(
        &self,
        puzzle: &Puzzle,
        verdict: &Verdict,
        marks: &[Fact],
    ) -> Result<Fact, Halt> {
        let mut possible = 0;
        let mut impossible = marks.len();
        while impossible - possible > 1 {
            let middle = possible.midpoint(impossible);
            match self.solution_with(puzzle, verdict, &marks[..middle])? {
                Some(_) => possible = middle,
                None => impossible = middle,
            }
        }
        Ok(marks[possible])
    }
}

/// A hint with no mistake to name.
impl From<Explanation> for Hint {
    fn from(explanation: Explanation) -> Self {
        Self { mistake: None, picture: explanation.last_picture(), explanation }
    }
}

impl Mistake {
    fn new(puzzle: &Puzzle, Fact { a, b, is_tick }: Fact) -> Self {
        let [first, second] = [a, b].map(|symbol| puzzle.label(symbol));
        let mark = if is_tick {
            format!("match of {first} with {second}")
        } else {
            format!("cross between {first} and {second}")
        };
        let text = format!("Your {mark} is wrong. Take it out, and ask again.");
        Self { symbols: [puzzle.name(a), puzzle.name(b)], is_tick, text }
    }
}

/// Whether a clue is only ticks, or only crosses.
fn is_plain(clue: &Clue) -> bool {
    matches!(clue.rule, Rule::Basic(Kind::Together | Kind::Apart, _))
}
