//! Logic-grid puzzles, such as the Zebra Puzzle, solved by exact cover.
//!
//! A [`Puzzle`] has *categories* of symbols, and clues. A [`Solution`] gives every symbol a
//! *position*; the first category's symbols stand in the order written.
//!
//! ```
//! use grizzly::{Puzzle, Solver, Verdict};
//!
//! let text = "Ann Ben Cy\nharp oboe tuba\n%%\n! Cy oboe\n= Ann tuba\n";
//! let puzzle = Puzzle::parse(text).unwrap();
//! let Verdict::Unique(solution) = Solver::new().judge(&puzzle)? else { panic!() };
//! assert_eq!(solution.to_string(), "Ann tuba\nBen oboe\nCy harp\n");
//! # Ok::<(), grizzly::Halt>(())
//! ```
//!
//! [`Solver`] also explains and checks puzzles, [`Generator`] sets them, and [`Verifier`] tests
//! answers. To list or count many solutions, search the matrix of [`Puzzle::cover`].

// Each folder imports only from those above it.
mod model;

mod english;

mod parse;

mod verify;

mod encode;

mod solve;

mod reason;

mod generate;

mod draw;

#[doc(hidden)]
pub use draw::Squares;
pub use draw::{Diagram, Pages, PictureSet, Span};
pub use encode::Cover;
pub use generate::{Generated, Generator, Unsettable};
pub use model::{Puzzle, Solution};
pub use reason::{
    Explanation, Extent, Hint, Level, Mistake, Picture, Progress, Rating, Role, Step, Subject,
    UnknownSubject, Why,
};
pub use solve::{Check, Halt, Solver, Verdict};
pub use verify::{Flaw, Heading, Verifier};
