//! Puts deductions into words. [`terms`] names things, and a file for each family of patterns
//! argues with them.
//!
//! An argument goes from cause to effect, and gives the reason for each claim where it makes it.

mod chains;
mod clashes;
mod clues;
mod colouring;
mod deadly;
mod describe;
mod lines;
mod repeats;
mod subsets;
mod suppositions;
mod terms;
mod wings;

pub(super) use describe::describe;
