//! A fast solver for exact cover: choose rows of a 0/1 matrix so that each column is covered once.
//!
//! Build a [`Matrix`] by number or by name, or read one with [`Document::parse`]. Then ask
//! [`Matrix::solutions`] for a lazy iterator, or [`Matrix::search`] for everything else: counts,
//! limits, threads, a choice of engine, or a report of every move.
//!
//! ```
//! use dlx_core::Matrix;
//!
//! // Each queen takes a rank, a file and two diagonals; a diagonal may stay empty.
//! let n = 8;
//! let mut matrix = Matrix::new();
//! for rank in 0..n {
//!     for file in 0..n {
//!         matrix.add_row([rank, n + file, 2 * n + rank + file, 5 * n + rank - file])?;
//!     }
//! }
//! for diagonal in 2 * n..6 * n {
//!     matrix.mark_optional(diagonal)?;
//! }
//! assert_eq!(matrix.search().count().solutions, 92);
//! assert_eq!(matrix.solutions().next().map(|rows| rows.len()), Some(8));
//! # Ok::<(), dlx_core::Error>(())
//! ```
//!
//! A solution is a list of row numbers in ascending order. Solutions come in the same order for any
//! number of threads and on any processor, but the order may differ between engines and releases.

mod analyse;
mod certificate;
mod certify;
mod cheapest;
mod conflict;
mod count;
mod diagnostic;
mod engine;
mod error;
mod frontier;
mod fuel;
mod id;
mod learn;
mod limits;
mod matrix;
mod ones;
#[doc(hidden)]
pub mod propagate;
mod relax;
mod report;
mod search;
mod text;
mod threads;
mod tree;

pub use analyse::Symmetries;
pub use certificate::{Balance, Certificate, Flaw};
pub use cheapest::Priced;
#[doc(hidden)]
pub use conflict::shrink_conflict;
pub use count::Count;
pub use diagnostic::Diagnostic;
pub use engine::{Engine, InstructionSet};
pub use error::Error;
pub use matrix::{Matrix, Violation};
pub use report::{End, Event, LeastCost, Progress, Report, Structure};
#[doc(hidden)]
pub use search::Technique;
pub use search::{Estimate, Mean, Search, Solutions};
pub use text::Document;
pub use threads::usable_threads;
