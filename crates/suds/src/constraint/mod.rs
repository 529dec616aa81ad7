//! The few general constraints that every rule is lowered to: houses, pairs that differ, and sums.
//!
//! The encoder and the reasoner know only these, so a rule that is made of them needs nothing
//! there.

mod house;
mod pair;
mod set;
mod sum;

pub(crate) use house::{House, HouseKind};
pub(crate) use pair::Pair;
pub(crate) use set::Constraints;
pub(crate) use sum::Sum;
