//! Puzzles that stand on one line.

pub(super) mod beside;
mod candidates;
pub(super) mod fast_path;
pub(super) mod fields;
mod game_id;
pub(super) mod link;
mod pairing;
mod puzzles;
mod spread;

pub(super) use puzzles::read;
