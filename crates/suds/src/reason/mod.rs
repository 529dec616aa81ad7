//! Reasoning as a person does it.
//!
//! A [`ladder`] of [`patterns`] finds [`deduction`]s in a [`position`] of the puzzle's matrix. [`rate`]
//! keeps only their difficulty. [`proof`] picks a path of them, which [`words`] then words.

mod bit_set;
mod canonical;
mod deduction;
mod explain;
mod ladder;
mod patterns;
mod position;
mod proof;
mod rate;
#[cfg(test)]
mod regression;
mod submatrix;
mod words;

pub use explain::{Candidate, Explanation, Hint, Step};
pub use rate::Rating;
pub use words::Detail;
