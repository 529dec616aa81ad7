//! Fuel, the measure of work that every method shares.
//!
//! Fuel is counted and not timed, so a search that goes by it takes the same course on any machine.
//! A method works a slice at a time. Between slices the search reports progress, checks the clock,
//! and may give another method a turn.

use std::ops::ControlFlow;

use crate::report::End;

/// An amount of work. The unit is about a nanosecond.
pub(crate) type Fuel = i64;

/// The fuel between pauses: about a fifth of a millisecond.
pub(crate) const SLICE: Fuel = 200_000;

/// What a method that does not pause calls between slices. It breaks if the search is to end.
pub(crate) type Tick<'t> = dyn FnMut() -> ControlFlow<End> + 't;

/// Why a method that pauses has returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Advance {
    /// It stands at a solution.
    Solution,
    /// A slice of work is done.
    Paused,
    /// It has no more solutions.
    Done,
}
