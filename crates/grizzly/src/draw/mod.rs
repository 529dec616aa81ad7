//! Draws puzzles for printing, and the pictures of steps.

mod blocks;
mod characters;
mod diagram;
mod marks;
mod squares;
mod staircase;
mod svg;
mod text;

pub use characters::Span;
pub use diagram::Diagram;
pub use marks::PictureSet;
pub use squares::Squares;
pub use svg::Pages;
