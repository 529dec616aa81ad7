//! Sudoku of any size and the common variants, solved by exact cover.
//!
//! ```
//! use suds::{Puzzle, Solver, Verdict};
//!
//! let text = ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
//! let puzzle = Puzzle::parse(text)?;
//! let Verdict::Unique(grid) = Solver::new().judge(&puzzle)? else { panic!() };
//! assert!(grid.to_line().starts_with("839465712"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Reader`] reads collections, and [`Solver::judge_all`] is the fast way to solve them. To list
//! many solutions, or to use threads on one puzzle, search the matrix of [`Puzzle::cover`].

// Each module imports only from those before it in this order: model, text, constraint, rule,
// puzzle, one_line, verify, fpuzzles, read, encode, kernel, solve, reason, generate, draw.
mod constraint;
mod draw;
mod encode;
mod fpuzzles;
mod generate;
mod kernel;
mod model;
mod one_line;
mod puzzle;
mod read;
mod reason;
mod rule;
mod solve;
#[cfg(test)]
mod table_tests;
mod text;
mod verify;

#[doc(hidden)]
pub use draw::GridPlace;
pub use draw::{Ink, KeyEntry, Pages};
pub use encode::{Clash, Cover, Narrator};
pub use generate::{Caveat, Generated, Generator, Level, RuleKind, Symmetry, Unsettable};
pub use model::{Candidate, Grid, Picture, Shape};
pub use puzzle::Puzzle;
pub use read::{Answer, Reader, Record};
#[doc(hidden)]
pub use reason::Worksheet;
pub use reason::{
    Advice, Attempt, Brief, Detail, Explanation, Hint, Rating, Reach, Step, Technique,
};
pub use rule::Variant;
pub use solve::{Check, Halt, Solver, Verdict, WrongTotal};
#[doc(hidden)]
pub use solve::{Walk, Walked};
pub use text::ReadError;
pub use verify::Flaw;
