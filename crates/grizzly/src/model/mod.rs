//! What a puzzle is: its symbols, its clues and its solutions. Every other folder builds on this.

mod clue;
mod expression;
mod kind;
mod puzzle;
pub(crate) mod quoting;
mod solution;
mod symbol;
pub(crate) mod values;

pub(crate) use clue::{Clue, Rule};
pub(crate) use expression::{
    Atom, Bounds, Condition, Junction, Operator, Relation, Term, abs_bounds,
};
pub(crate) use kind::{Kind, at_most_twice};
pub(crate) use puzzle::Category;
pub use puzzle::Puzzle;
pub use solution::Solution;
pub(crate) use symbol::Symbol;
