//! The linear relaxation: a problem in which a row may be taken in part.
//!
//! A [`program`] is solved by the dual [`simplex`] method, a [`step`] at a time, in floating point.
//! So what comes of it is only a suggestion, and whoever draws a conclusion checks that exactly.
//!
//! The solver is our own because a search must pause it by the work done, and never by the clock.

mod basis;
mod lu;
mod program;
mod ratio;
mod simplex;
mod step;
mod vector;

pub(crate) use program::{Constraint, Limits, Program, Variable};
pub(crate) use simplex::{Basic, Interval, Simplex, Unknown};
pub(crate) use step::Status;
pub(crate) use vector::IndexSet;
