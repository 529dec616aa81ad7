//! Packing puzzles, such as pentominoes and the Soma cube, solved by exact cover.
//!
//! A [`Puzzle`] is a board and some pieces, on one [`Lattice`]. Its [`Cover`] is a matrix for `dlx-core`
//! to search, with the symmetries that make two packings the same.
//!
//! ```
//! let puzzle = polly::Puzzle::parse("pieces: pentominoes\nboard: 3x20").unwrap();
//! let cover = puzzle.cover()?;
//! let symmetries = cover.symmetries();
//! let search = || cover.matrix().search().symmetries(&symmetries);
//! assert_eq!(search().count().solutions, 8);
//! assert_eq!(search().up_to_symmetry(true).count().solutions, 2);
//!
//! let rows = search().solutions().next().unwrap();
//! let picture = cover.packing(&rows).to_string();
//! assert_eq!(picture.lines().count(), 3);
//! assert_eq!(polly::Verifier::new(puzzle.clone()).verify_picture(&picture), Ok(()));
//! # Ok::<(), dlx_core::Diagnostic>(())
//! ```
//!
//! An [`Obstacle`] says why a puzzle has no packing, and a [`Figure`] is a drawing in SVG.

// Each folder imports only from those above it.
mod lattice;

mod model;

mod sets;

mod read;

mod verify;

mod encode;

mod draw;

mod reason;

pub use draw::{Figure, Lettering, Sheet, Tint};
pub use encode::Cover;
pub use lattice::{Cell, Lattice};
#[doc(hidden)]
pub use model::Detached;
pub use model::{Packing, Puzzle};
pub use reason::Obstacle;
pub use verify::{Flaw, Verifier};
