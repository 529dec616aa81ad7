//! The ways to ask a matrix for its solutions.
//!
//! The [`builder`] gathers the [`settings`] and a question, and the [`plan`] chooses methods for
//! them. Each [`method`] is a stream of solutions. The [`portfolio`] gives the methods their turns,
//! and a [`run`] draws on it until a limit, the clock or the caller ends the search.

mod backtracking;
mod builder;
mod control;
mod estimate;
mod forecast;
mod learning;
mod method;
mod observe;
mod optimise;
mod parallel;
mod plan;
mod portfolio;
mod progress;
mod run;
mod sample;
mod settings;
mod shard;
mod solutions;

pub use builder::Search;
pub use estimate::{Estimate, Mean};
pub use solutions::Solutions;
