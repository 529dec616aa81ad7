//! The linear relaxation: a problem in which a row may be taken in part.
//!
//! A [`program`] is solved by the dual [`simplex`] method, in floating point. So what comes of it is
//! only a suggestion, and whoever draws a conclusion from it checks that in exact arithmetic.
//!
//! The solver is our own because a search must pause it by the work done, and never by the clock.

mod basis;
mod lu;
mod program;
mod ratio;
mod simplex;
mod vector;

pub(crate) use program::{Constraint, Limits, Program, Variable};
pub(crate) use simplex::{Basic, Interval, Simplex, Status, Unknown};
pub(crate) use vector::IndexSet;
