//! Draws puzzles for printing.

mod staircase;
mod svg;
mod text;

pub use svg::Pages;
