//! What to tell and show a player who is stuck.

use super::explain::Explanation;
use crate::model::{Candidate, Picture};

/// What to tell a player who is stuck.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// No solution has this entry, together with those before it.
    WrongEntry(Candidate),
    /// The pencil marks of this row and column leave out the digit that belongs there.
    WrongMarks(usize, usize),
    /// The steps up to the next digit. There are none if the grid is full, or if the puzzle has
    /// several solutions and logic has ended. If it has no solution they end in a contradiction.
    ///
    /// If finding those would take too long, there is one step, `brute force`, which gives the
    /// digit or the contradiction without a proof.
    Next(Box<Explanation>),
}

/// A [`Hint`], with what else the player should be told and shown.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// A mistake, or the next steps.
    pub hint: Hint,
    /// Why a mistake is one, if there is more to say than that the solution differs: `r1c3 and r1c5
    /// are both 7, in row 1`.
    pub why: Option<String>,
    /// The player's grid, with any mistake marked. Steps have pictures of their own.
    pub picture: Picture,
}

/// How far a hint goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// To the next digit.
    #[default]
    Digit,
    /// To the first step that changes the grid or its pencil marks. Only in a killer do steps come
    /// before that, which rule out combinations of a cage.
    Step,
}
