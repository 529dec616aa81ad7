//! The search tree, and the engines that walk it.
//!
//! A matrix has one tree, whichever engine walks it:
//!
//! - A column that needs `need` more rows and has `size` live ones has `size + 1 - need` *ways*.
//! - A node where a column has no way is dead. A column with one way is forced: its rows are taken
//!   at once, and the order in which that happens does not change where it ends.
//! - Otherwise the node *forks* on the column with the fewest ways, the first if several tie.
//!   Child `k` rules out the column's first `k` live rows and takes the next.
//! - Once no column needs a row, the node forks on the first column that has live rows, and its
//!   last child takes none of them. A node with no need and no live row is a solution.
//!
//! So a [`Route`] names the same subtree for every engine, thread and processor. Work can be
//! split, put aside or handed to another engine at any fork, and the solutions keep their order.

mod bits;
mod layers;
mod links;
mod memo;
mod packing;
mod prober;
mod walk;
mod walker;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use links::observe;
pub(crate) use memo::Table;
pub(crate) use packing::{Packing, RootEngine};
pub(crate) use prober::Prober;
pub(crate) use walker::{NodeKind, Walker};

use crate::matrix::{Matrix, Residue};

/// A part of the tree, as the children to visit at each fork on one way down from the root.
///
/// The first child of each range leads to the next fork. The other children are visited whole, and
/// so is everything below the last range. The empty route is the whole tree.
pub(crate) type Route = Vec<Range<u32>>;

pub(crate) fn only_child(child: u32) -> Range<u32> {
    child..child + 1
}

/// What every walker of one search shares.
#[derive(Clone)]
pub(crate) struct Tree<'m> {
    pub matrix: &'m Matrix,
    pub root: Arc<Residue>,
    pub root_engine: RootEngine,
    pub packing: Packing,
    pub level: fearless_simd::Level,
    /// Where counts are remembered, if they are.
    pub table: Option<Arc<Table>>,
}
