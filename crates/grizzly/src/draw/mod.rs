//! Draws puzzles for printing.

mod svg;

pub use svg::Pages;
