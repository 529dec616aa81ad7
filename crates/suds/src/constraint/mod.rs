//! The few general constraints that every rule is lowered to: houses, pairs that differ, and cages.
//!
//! The encoder and the reasoner know only these, so a rule that is made of them needs nothing
//! there.

mod cage;
mod house;
mod pair;
mod set;

pub(crate) use cage::Cage;
pub(crate) use house::{House, HouseKind};
pub(crate) use pair::Pair;
pub(crate) use set::Constraints;
