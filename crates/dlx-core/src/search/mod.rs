//! The ways to ask a matrix for its solutions.
//!
//! The [`builder`] gathers the [`settings`] and a question, and the [`plan`] chooses methods for
//! them. Each [`method`] is a stream of solutions. The [`portfolio`] gives the methods their turns,
//! and a [`run`] draws on it until a limit, the clock or the caller ends the search.
//!
//! A [`count`] also gives the [`analyst`] turns, within an [`allowance`], and starts the run afresh on
//! what that finds.

mod allowance;
mod analyst;
mod backtracking;
mod builder;
mod challengers;
mod classes;
mod control;
mod count;
mod estimate;
mod finding;
mod forecast;
mod group;
mod learning;
mod method;
mod observe;
mod optimise;
mod orders;
mod parallel;
mod partner;
mod peek;
mod plan;
mod portfolio;
mod progress;
mod race;
mod refute;
mod run;
mod sample;
mod settings;
mod shard;
mod sink;
mod solutions;
mod structure;
mod sweeping;
mod switch;
mod weighing;

pub use builder::Search;
pub use estimate::{Estimate, Mean};
pub use settings::Technique;
pub use solutions::Solutions;
