//! Puzzles that stand on one line.

mod candidates;
pub(super) mod fast_path;
pub(super) mod fields;
mod spread;
