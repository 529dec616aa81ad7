//! Draws puzzles for printing.

mod diagram;
mod staircase;
mod svg;
mod text;

pub use diagram::Diagram;
pub use svg::Pages;
