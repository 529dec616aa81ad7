//! Finds a puzzle's solutions, by exact cover or by brute force, and checks the puzzle.

mod brute;
mod check;
mod halt;
mod solver;
mod verdict;

pub use check::Check;
pub use halt::Halt;
pub use solver::Solver;
pub use verdict::Verdict;
