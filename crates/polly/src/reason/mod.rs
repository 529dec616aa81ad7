//! Says why a puzzle has no packing, by an argument that a person can check.

mod area;
mod colouring;
mod obstacle;
mod patterns;
mod wording;

pub use obstacle::Obstacle;
