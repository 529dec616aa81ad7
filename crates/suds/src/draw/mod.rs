//! Pictures of grids: in box-drawing characters for a terminal, and in SVG for print.

mod boxed;
mod svg;

pub use boxed::Ink;
pub use svg::Pages;
