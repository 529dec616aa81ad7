//! Finds the structure of a problem: rows that it can do without, a narrow order of its columns,
//! and its symmetries.
//!
//! Nothing here is sure to be quick. So each analysis works in small steps and says what fuel each
//! took, and its caller decides whether to go on.

mod entropy;
mod group;
mod hash;
mod landmarks;
mod order;
mod permutation;
mod reduce;
mod scout;
mod sift;
mod symmetry;

pub(crate) use entropy::{Entropy, entropy, states_raised};
pub use group::Symmetries;
pub(crate) use group::{Representatives, narrowed, quotient, weighted_parts};
pub(crate) use order::{ColumnOrder, Orderer};
pub(crate) use reduce::{Reduced, Reducer};
pub(crate) use scout::Scout;
pub(crate) use sift::Sift;
pub(crate) use symmetry::{Aim, Labeller, Orbits, Register, Sieve, Whole};
