//! Counts a narrow problem by a sweep.
//!
//! The rows are decided a few at a time, in an order that keeps the frontier narrow. All that the
//! undecided rows need to know is how the frontier's columns stand, which fits in one word: a
//! *state*. A [`layer`] holds each state that can come up, and the number of ways to reach it. Each
//! step of the [`schedule`] makes the next layer, and the last has one state, with the count.

mod batch;
mod fields;
mod layer;
mod projection;
mod ranks;
mod schedule;
mod sweep;
mod sweeper;

pub(crate) use projection::Projection;
pub(crate) use sweeper::{Sweeper, Swept};
