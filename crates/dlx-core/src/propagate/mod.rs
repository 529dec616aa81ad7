//! A search that applies general constraints itself, where their rows would be too slow.
//!
//! A *variable* is a column whose rows are numbered from 1: its *values*. A [`Network`] lists the
//! constraints on such variables, and a [`Propagator`] finds the values that meet them all. It
//! serves the puzzle libraries of this workspace, and is not part of the stable interface.
//!
//! The rows that a variable has left are the bits of a word. Each lane of a vector holds that word
//! for a different node of one search tree, so every filter works on many nodes at once, without a
//! branch. A *sweep* runs each filter once. Between sweeps, a lane that has failed takes another
//! node, and one that has settled guesses.
//!
//! | Part | Its job |
//! |---|---|
//! | `network` | The problem |
//! | `plan` | Chooses the filters, and derives what the constraints imply |
//! | `vector` | Sets of values, a lane each |
//! | `filter` | Removes values, for each kind of constraint |
//! | `weights` | Remembers which variables the failures were about |
//! | `branch` | Chooses guesses |
//! | `board` | Holds the lanes, and sweeps them |
//! | `agenda` | Hands the nodes of the tree to the lanes |
//! | `walk` | Walks the tree, and starts again if it gets nowhere |

mod agenda;
mod board;
mod branch;
mod filter;
mod network;
mod plan;
mod vector;
mod walk;
mod weights;

pub use network::{Automaton, Move, Network, Relation, Selection, Sum, Term, Values, Variable};
pub use plan::Propagator;
pub use walk::{Step, Walk};
