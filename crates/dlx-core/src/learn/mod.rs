//! The `learn` engine: conflict-driven clause learning.
//!
//! Backtracking can meet the same contradiction in countless subtrees. This engine turns each
//! contradiction into a clause that rules out all of them. It lists solutions by forbidding the
//! decisions that led to each, so it slows down as they pile up.

mod analysis;
mod clauses;
mod constraints;
mod formula;
mod learner;
mod literal;
mod order;
mod restarts;
mod trail;

pub(crate) use learner::Learner;
