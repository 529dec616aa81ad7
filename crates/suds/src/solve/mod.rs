//! What search can tell of a puzzle: its solutions, and what is wrong with it.

mod check;
mod conflict;
mod edit;
mod effort;
mod network;
mod possible;
mod redundant;
mod solver;
mod walk;

pub use check::Check;
pub use conflict::WrongTotal;
pub(crate) use possible::Sought;
pub use solver::{Halt, Solver, Verdict};
pub use walk::{Walk, Walked};
