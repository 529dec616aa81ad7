//! The few general constraints that every rule is lowered to.
//!
//! Houses, pairs and cages make cells differ. The rest are conditions: restrictions, relations,
//! sums and automata. The encoder, the solver and the reasoner know only these, so a rule that is
//! made of them needs nothing there.

mod automaton;
mod bulk;
mod cage;
mod condition;
mod house;
mod implied;
mod leftovers;
mod lowering;
mod pair;
mod relation;
mod restriction;
mod set;
mod sum;

pub(crate) use automaton::{Automaton, Move};
pub(crate) use cage::Cage;
pub(crate) use condition::Condition;
pub(crate) use house::{House, HouseKind};
pub(crate) use implied::{Implied, Part};
pub(crate) use lowering::{every_two, tally};
pub(crate) use pair::Pair;
pub(crate) use relation::Relation;
pub(crate) use restriction::Restriction;
pub(crate) use set::Constraints;
pub(crate) use sum::{Sum, Term};
