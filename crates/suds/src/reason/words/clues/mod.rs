//! The words for steps from a variant's clues. Each says what the clue demands, and then what that
//! leaves its cells.

mod fillings;
mod innies;
mod limits;
mod relations;
mod steps;
mod sums;
mod view;

pub(super) use steps::{broken, confined_digit, last_cell, narrowing, required_digit};
pub(super) use view::name;
