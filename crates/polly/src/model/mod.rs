//! A puzzle and its packings, as plain data.

mod board;
pub(crate) mod limits;
mod packing;
mod piece;
mod puzzle;
pub(crate) mod words;

pub(crate) use board::{Board, CellId, Need};
pub(crate) use packing::Placement;
pub use packing::{Detached, Packing};
pub(crate) use piece::{Copies, Piece};
pub use puzzle::Puzzle;
