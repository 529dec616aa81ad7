//! The search tree, and the engines that walk it.
//!
//! A matrix has one tree, whichever engine walks it:
//!
//! - A column that needs `need` more rows and has `size` live ones has a branching *degree* of
//!   `size + 1 - need`: that many of its rows could be the next.
//! - A node where a column has no degree left is dead. A column of degree one is forced: its rows
//!   are taken at once, and the order in which that happens does not change where it ends.
//! - Otherwise the node *forks* on the column of least degree, the first if several tie.
//!   Child `k` rules out the column's first `k` live rows and takes the next.
//! - Once no column needs a row, the node forks on the first column that has live rows, and its
//!   last child takes none of them. A node with no need and no live row is a solution.
//!
//! So a [`Route`] names the same subtree for every engine, thread and processor. Work can be
//! split, put aside or handed to another engine at any fork, and the solutions keep their order.
//!
//! The exception is a root that has an [`Order`]. It has the tree of the [`ordered`] engine, and no other walks it.

mod accounts;
mod adder;
mod bits;
mod bucket;
mod combinations;
mod factors;
mod layers;
mod links;
mod masks;
mod memo;
mod ordered;
mod packing;
mod prober;
mod route;
mod shared;
mod sounder;
mod tally;
mod walk;
mod walker;

pub(crate) use links::observe;
pub(crate) use ordered::{Gauge, Layout, Order};
pub(crate) use packing::Packing;
pub(crate) use prober::Prober;
pub(crate) use route::{Root, Route, only_child};
pub(crate) use shared::Tree;
pub(crate) use sounder::Sounder;
pub(crate) use walker::{NodeKind, Walker};
