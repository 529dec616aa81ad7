//! Uses a group of symmetries that the caller knows, such as a board's.
//!
//! The group is small, so it is listed whole. Its classes of solutions are counted by Burnside's lemma,
//! with a [`quotient`] for each kind of symmetry. They are listed by their [`representatives`].
//! Either way, its [`orbits`] spare most of the search.

mod orbits;
mod quotient;
mod representatives;
mod symmetries;

pub(crate) use orbits::{narrowed, weighted_parts};
pub(crate) use quotient::quotient;
pub(crate) use representatives::Representatives;
pub use symmetries::Symmetries;
