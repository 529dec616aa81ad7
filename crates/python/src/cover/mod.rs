//! Any exact-cover problem.

mod build;
mod problem;

pub use problem::Problem;
