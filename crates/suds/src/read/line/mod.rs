//! Puzzles that stand on one line.

pub(super) mod beside;
mod candidates;
pub(super) mod fast_path;
pub(super) mod fields;
mod game_id;
mod killer;
pub(super) mod link;
pub(super) mod packed;
mod pairing;
mod puzzles;
pub(super) mod setter_link;
mod spread;

pub(super) use puzzles::{read, read_unpacked};
