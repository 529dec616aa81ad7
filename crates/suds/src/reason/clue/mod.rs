//! Clues: the conditions and cages of a variant, in the pieces that a person looks at.
//!
//! A [`Clue`] is some cells and one test of their candidates. Three tests take a glance:
//! [`relations`] between two cells, the [`bounds`] of a sum, and the [`paths`] of an automaton. The
//! fourth is a [`search`] for the ways to fill the cells. None knows of the matrix.

mod bounds;
mod cached;
mod difficulty;
mod domains;
mod gather;
mod origin;
mod paths;
mod peers;
mod piece;
mod relations;
mod search;

pub(super) use bounds::{Bounds, End, Side};
pub(super) use cached::{Clue, Test};
pub(super) use domains::{Domains, Places};
pub(super) use gather::{ClueId, Clues};
pub(super) use origin::{Origin, Source};
pub(super) use relations::{Relations, Revision};
pub(super) use search::Search;
