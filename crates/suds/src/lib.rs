//! Sudoku, solved by exact cover.
//!
//! ```
//! use suds::Puzzle;
//!
//! let text = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
//! let puzzle = Puzzle::parse(text)?;
//! let cover = puzzle.cover()?;
//! let rows = cover.matrix().solutions().next().unwrap();
//! assert!(cover.solution(&rows).to_line().starts_with("839465712"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cover;
mod draw;
mod grid;
mod narrate;
mod puzzle;
mod read;
mod rules;

pub use cover::{Clash, Cover};
pub use draw::Ink;
pub use grid::Grid;
pub use narrate::Narrator;
pub use puzzle::Puzzle;
