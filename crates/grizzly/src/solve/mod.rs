//! Finds a puzzle's solutions, by exact cover or by brute force, and checks the puzzle.

mod brute;
mod check;
mod solver;

pub use check::Check;
pub use solver::{Halt, Solver, Verdict};
