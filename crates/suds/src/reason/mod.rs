//! Reasoning as a person does it.
//!
//! A [`ladder`] of [`patterns`] finds [`deduction`]s in a [`position`] of the puzzle's matrix.
//! [`rate`] keeps only their difficulty. [`proof`] picks a path of them, which [`words`] then words
//! and [`illustrate`] pictures. What the matrix does not say of a variant is in its [`clue`]s.

mod advice;
mod attempt;
mod bit_set;
mod brute_force;
mod budget;
mod canonical;
mod choice;
mod clue;
mod consequences;
mod deduction;
mod detail;
mod explain;
mod findings;
mod grounds;
mod hint;
mod illustrate;
mod ladder;
mod link;
mod mistake;
mod patterns;
mod position;
mod practice;
mod proof;
mod rate;
mod rating;
#[cfg(test)]
mod regression;
mod step;
mod submatrix;
mod technique;
mod words;
mod work_limit;
mod worksheet;

pub use advice::{Advice, Hint, Reach};
pub use attempt::Attempt;
pub use detail::{Brief, Detail};
pub use explain::Explanation;
pub(crate) use ladder::Uniqueness;
pub(crate) use practice::Need;
pub use rating::Rating;
pub(crate) use rating::Tenths;
pub use step::Step;
pub use technique::Technique;
pub use worksheet::Worksheet;
