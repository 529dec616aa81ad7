//! What every walker of one search shares.

use std::sync::Arc;

use fearless_simd::Level;

use super::memo::Table;
use super::packing::{Packing, RootEngine};
use crate::matrix::{Matrix, Residue};

/// The tree of a matrix, and how it is to be walked.
#[derive(Clone)]
pub(crate) struct Tree<'m> {
    pub matrix: &'m Matrix,
    pub root: Arc<Residue>,
    pub root_engine: RootEngine,
    pub packing: Packing,
    /// The vector instructions for `bits`.
    pub level: Level,
    /// Where counts are remembered, if they are.
    pub table: Option<Arc<Table>>,
}
