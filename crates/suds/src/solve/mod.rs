//! What search can tell of a puzzle: its solutions, and what is wrong with it.

mod check;
mod solver;

pub use check::Check;
pub use solver::{Halt, Solver, Verdict};
