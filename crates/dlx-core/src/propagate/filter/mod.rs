//! Filters remove the values that a constraint rules out, in every lane at once.
//!
//! A filter may leave values that lead nowhere, but it fails any lane in which all the variables
//! have one value and break a stated constraint. It returns a word that is 0 in the lanes that it
//! fails.

mod automaton;
mod distinct;
mod relation;
mod sum;

pub(super) use automaton::Paths;
pub(super) use distinct::{anagram, peers, permutation, selection};
pub(super) use relation::relation;
pub(super) use sum::Totals;
