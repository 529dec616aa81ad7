//! Finds a problem's symmetries, and uses them to search less.
//!
//! A problem is drawn as a [`graph`]. The [`labeller`] finds the graph's automorphisms, and a
//! certificate that is the same for any two graphs that are alike. A [`fork`] splits a problem in
//! such a way that symmetric children need be searched only once, and [`orbits`] goes on forking for
//! as long as that pays. Where one solution of each class is wanted, the [`sieve`] drops the rest.

mod fork;
mod graph;
mod labeller;
mod orbits;
mod part;
mod partition;
mod register;
mod sieve;
mod whole;

pub(crate) use labeller::Labeller;
pub(crate) use orbits::{Aim, Orbits};
pub(crate) use register::Register;
pub(crate) use sieve::Sieve;
pub(crate) use whole::Whole;
