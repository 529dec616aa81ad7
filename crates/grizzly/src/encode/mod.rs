//! Compiles a puzzle to an exact cover.
//!
//! A row puts a symbol in a position. Clues are columns across those rows, since every extra row is
//! one more thing for the search to guess. The few helper variables that there are follow from the
//! symbols' positions, so the matrix has exactly as many solutions as the puzzle.

mod basic;
mod compact;
mod condition;
mod constraints;
mod cover;
mod draft;
mod encoder;
mod groups;
mod literal;
mod table;

pub use cover::Cover;
