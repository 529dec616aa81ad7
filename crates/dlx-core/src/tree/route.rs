//! Names for parts of a tree.

use std::ops::Range;
use std::sync::Arc;

use num_bigint::BigUint;

use super::ordered::Order;
use crate::matrix::Residue;

/// The subproblem at the top of a tree. A search has one, until analysis cuts it into several.
#[derive(Debug)]
pub(crate) struct Root {
    pub residue: Residue,
    /// How many solutions of the whole problem each of its own stands for.
    pub weight: BigUint,
    /// Its place among the roots of one search.
    pub place: usize,
    /// The order in which its columns are filled, if that is fixed. It then has no forced row.
    pub order: Option<Arc<Order>>,
}

impl Root {
    /// The only root of a search.
    pub fn new(residue: Residue) -> Arc<Self> {
        Self::weighted(residue, 1_u32.into())
    }

    /// The only root of a search, whose count is to be multiplied by `weight`.
    pub fn weighted(residue: Residue, weight: BigUint) -> Arc<Self> {
        Self::placed(residue, weight, 0)
    }

    /// One of several.
    pub fn placed(residue: Residue, weight: BigUint, place: usize) -> Arc<Self> {
        Arc::new(Self { residue, weight, place, order: None })
    }
}

/// A part of a tree.
#[derive(Clone)]
pub(crate) struct Route {
    pub root: Arc<Root>,
    /// The children to visit at each fork on one way down from the root.
    ///
    /// The first child of each range leads to the next fork. The other children are visited whole,
    /// and so is everything below the last range.
    pub steps: Vec<Range<u32>>,
}

impl Route {
    /// The whole tree below `root`.
    pub fn whole(root: &Arc<Root>) -> Self {
        Self { root: Arc::clone(root), steps: Vec::new() }
    }
}

/// The step of a route that visits `child` and none of its siblings.
pub(crate) fn only_child(child: u32) -> Range<u32> {
    child..child + 1
}
