//! Logic-grid puzzles, such as the Zebra Puzzle, solved by exact cover.
//!
//! A [`Puzzle`] has *categories* of symbols, and clues. A [`Solution`] gives every symbol a
//! *position*; the first category's symbols stand in the order written.
//!
//! ```
//! use grizzly::Puzzle;
//!
//! let puzzle = Puzzle::parse("Ann Ben Cy\nharp oboe tuba\n%%\n! Cy oboe\n= Ann tuba\n").unwrap();
//! let cover = puzzle.cover()?;
//! let solutions: Vec<_> = cover.matrix().solutions().map(|rows| cover.solution(&rows)).collect();
//! assert_eq!(solutions.len(), 1);
//! assert_eq!(solutions[0].to_string(), "Ann tuba\nBen oboe\nCy harp\n");
//! # Ok::<(), dlx_core::Diagnostic>(())
//! ```

mod brute;
mod encode;
mod parse;
mod puzzle;
mod solution;

pub use encode::Cover;
pub use puzzle::Puzzle;
pub use solution::Solution;
