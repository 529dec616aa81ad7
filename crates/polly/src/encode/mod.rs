//! Compiles a puzzle to exact cover.
//!
//! A row places one copy of a piece. There is a column for each cell of the board, in the order of a [`scan`], and
//! then one for each piece whose copies have to be counted.

mod columns;
mod cover;
mod placements;
mod scan;
mod symmetry;

pub use cover::Cover;
