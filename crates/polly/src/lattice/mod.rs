//! Cells, the four lattices that they lie on, and the motions of those lattices.

mod cell;
mod grid;
mod motion;
mod shape;

pub use cell::Cell;
pub(crate) use cell::{Frame, Step};
pub use grid::Lattice;
pub(crate) use motion::Motion;
pub(crate) use shape::Shape;
