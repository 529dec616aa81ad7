//! Helps a player who is stuck: first with their mistakes, and then with the next digit.

use super::advice::{Advice, Hint, Reach};
use super::attempt::Attempt;
use super::budget::within_budget;
use super::deduction::Deduction;
use super::explain::{Explanation, Reasoner};
use super::ladder::Ladder;
use super::position::Position;
use super::proof::{Goal, prove};
use super::{brute_force, mistake};
use crate::puzzle::Puzzle;
use crate::solve::{Halt, Solver, Verdict};

impl Solver<'_> {
    /// Names a mistake in the player's entries or pencil marks, or else explains the next digit.
    pub fn hint(&self, puzzle: &Puzzle) -> Result<Hint, Halt> {
        Ok(self.advise(&Attempt::within(puzzle), Reach::Digit)?.hint)
    }

    /// Like [`hint`](Self::hint), for a player's grid that may be apart from its puzzle.
    ///
    /// ```
    /// use suds::{Attempt, Hint, Puzzle, Reach, Reader, Solver};
    ///
    /// let puzzle = Puzzle::parse("..1..4...3.....2")?;
    /// let records = Reader::new().of_answers().read("1...............");
    /// let attempt = Attempt::new(&puzzle, records[0].answer().unwrap())?;
    /// let advice = Solver::new().advise(&attempt, Reach::Step)?;
    /// assert!(matches!(advice.hint, Hint::WrongEntry(_)));
    /// assert_eq!(advice.why.unwrap(), "r1c1 and r1c3 are both 1, in row 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise(&self, attempt: &Attempt, reach: Reach) -> Result<Advice, Halt> {
        if let Some(advice) = mistake::against_the_setter(attempt) {
            return Ok(advice);
        }
        let verdict = self.judge(&attempt.state())?;
        let explanation = if verdict != Verdict::None {
            self.next_steps(attempt, verdict, reach)?
        } else if let Some(advice) = mistake::to_blame(self, attempt)? {
            return Ok(advice);
        } else {
            self.refutation(&attempt.puzzle)?
        };
        Ok(Advice {
            hint: Hint::Next(Box::new(explanation)),
            why: None,
            picture: attempt.picture(),
        })
    }

    fn next_steps(
        &self,
        attempt: &Attempt,
        verdict: Verdict,
        reach: Reach,
    ) -> Result<Explanation, Halt> {
        let state = attempt.state();
        let reasoner = Reasoner::new(*self, &state, verdict.clone())?;
        let proof = |position: &Position<'_>, ladder: Ladder<'_>| {
            let path = prove(position, ladder, Goal::NextDigit)?;
            Ok(if reach == Reach::Step { up_to_first_change(position, path) } else { path })
        };
        // Without a survey of the solutions there is no digit to fall back on.
        let Some(possible) = reasoner.surveyed() else { return reasoner.explain(proof) };
        let picture = attempt.picture();
        let Some(forced) = brute_force::forced_digit(&picture, possible) else {
            return reasoner.explain(|_, _| Ok(Vec::new()));
        };
        if let Some(explanation) = within_budget(&reasoner, proof)? {
            return Ok(explanation);
        }
        if reach == Reach::Step
            && let Some(explanation) = within_budget(&reasoner, easiest_change)?
        {
            return Ok(explanation);
        }
        Ok(brute_force::reveal(&state, verdict, picture, forced))
    }

    /// Why a puzzle has no solution.
    fn refutation(&self, puzzle: &Puzzle) -> Result<Explanation, Halt> {
        let reasoner = Reasoner::new(*self, puzzle, Verdict::None)?;
        let proof = within_budget(&reasoner, |start, ladder| prove(start, ladder, Goal::FullGrid))?;
        let untouched = Attempt { puzzle: puzzle.clone(), notes: Vec::new() };
        Ok(proof.unwrap_or_else(|| brute_force::refute(untouched.picture())))
    }
}

/// The easiest deductions, up to one that a player can write down, whether or not it is of use.
fn easiest_change(start: &Position<'_>, ladder: Ladder<'_>) -> Result<Vec<Deduction>, Halt> {
    let mut position = start.clone();
    let mut path = Vec::new();
    while let Some(deduction) = ladder.climb(&position, 0)?.into_iter().next() {
        let is_last = apply_and_see_change(&deduction, &mut position);
        path.push(deduction);
        if is_last {
            break;
        }
    }
    Ok(path)
}

fn up_to_first_change(start: &Position<'_>, mut path: Vec<Deduction>) -> Vec<Deduction> {
    let mut position = start.clone();
    if let Some(last) = path.iter().position(|step| apply_and_see_change(step, &mut position)) {
        path.truncate(last + 1);
    }
    path
}

/// Whether the deduction shows in the cells. A player has nowhere to note a cage's combinations, so
/// after one about those alone they would be given the same hint again.
fn apply_and_see_change(deduction: &Deduction, position: &mut Position<'_>) -> bool {
    let before = position.candidates();
    deduction.apply(position);
    position.candidates() != before
}
