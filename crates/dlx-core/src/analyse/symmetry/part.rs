//! A subproblem that is searched in place of all its images.

use std::sync::Arc;

use num_bigint::BigUint;

use super::fork::Permutation;
use crate::matrix::Residue;
use crate::tree::Root;

/// The most symmetries of a part that a sieve lists. Trying more would be slower than its register.
pub(super) const MOST_LISTED: f64 = 1024.0;

pub struct Part {
    pub(super) residue: Residue,
    pub(super) weight: BigUint,
    /// The number of its symmetries, or 1 until it is labelled.
    pub(super) order: f64,
    /// Generators of its symmetries, as permutations of its live rows. They are known for classes.
    pub(super) generators: Vec<Permutation>,
    /// Whether any two solutions that are images of each other, one of them here, are so under those.
    pub(super) is_apart: bool,
}

impl Part {
    pub(super) fn new(residue: Residue, weight: BigUint, is_apart: bool) -> Self {
        Self { residue, weight, order: 1.0, generators: Vec::new(), is_apart }
    }

    pub fn into_root(self, place: usize) -> Arc<Root> {
        Root::placed(self.residue, self.weight, place)
    }

    /// The root of a search for classes, where weights have no meaning.
    pub(super) fn take_unweighted_root(&mut self, place: usize) -> Arc<Root> {
        Root::placed(std::mem::take(&mut self.residue), 1_u32.into(), place)
    }

    /// About the bytes that it takes, reckoned alike on every target.
    pub(super) fn bytes(&self) -> usize {
        /// For its vectors' headers, and its weight.
        const OVERHEAD: usize = 256;
        let Residue { chosen, live, demands } = &self.residue;
        let rows = size_of_val(&chosen[..]) + (1 + self.generators.len()) * size_of_val(&live[..]);
        OVERHEAD + rows + size_of_val(&demands[..])
    }
}
