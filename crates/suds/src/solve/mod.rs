//! What search can tell of a puzzle: its solutions, and what is wrong with it.

mod check;
mod network;
mod possible;
mod solver;
mod walk;

pub use check::Check;
pub(crate) use possible::Sought;
pub use solver::{Halt, Solver, Verdict};
pub use walk::{Walk, Walked};
