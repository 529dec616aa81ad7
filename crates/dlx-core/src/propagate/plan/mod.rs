//! Turns a network into the filters of a sweep.

mod cages;
mod combine;
mod differences;
mod filters;
mod graph;
mod implied;
mod merge;
mod overlaps;
mod propagator;
mod relations;
mod sums;
mod terms;

pub(super) use cages::Cage;
pub(super) use differences::Peers;
pub(super) use filters::Plan;
pub(super) use graph::Graph;
pub use propagator::Propagator;
pub(super) use relations::Star;
pub(super) use sums::{Equation, Sums};
