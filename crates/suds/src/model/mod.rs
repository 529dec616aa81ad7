//! The values that every other part speaks of: cells, digits, grids and their geometry.

mod candidate;
mod cell;
mod digits;
mod figure;
mod geometry;
mod grid;
mod list;
mod notes;
mod picture;
mod shape;

pub use candidate::Candidate;
pub(crate) use candidate::Placement;
pub(crate) use cell::{Cell, PerCell};
pub(crate) use digits::{BLANK, Digit, Digits};
pub(crate) use figure::{Colour, Figure, Frame, Glyph, Pen, Sign, Stroke};
pub(crate) use geometry::{Geometry, Offset};
pub use grid::Grid;
pub(crate) use grid::{CLASSIC_CELLS, CLASSIC_SIZE, Symbols};
pub(crate) use list::{and_list, or_list};
pub(crate) use notes::{Metadata, Notes};
pub use picture::Picture;
pub(crate) use picture::{Area, Arrow, Inference, Mark, Shade, set_name};
pub use shape::Shape;
