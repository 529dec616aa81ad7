//! A puzzle and its packings, as plain data.

mod board;
pub(crate) mod limits;
mod packing;
mod piece;
mod puzzle;
pub(crate) mod words;

pub(crate) use board::{Board, CellId, Need};
pub use packing::Packing;
pub(crate) use packing::Placement;
pub(crate) use piece::{Copies, Piece};
pub use puzzle::Puzzle;
