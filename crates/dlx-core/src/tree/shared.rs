//! What every walker of one search shares.

use std::sync::Arc;

use fearless_simd::Level;

use super::memo::{KeyKind, Memory, Table};
use super::packing::Packing;
use super::route::Route;
use crate::matrix::Matrix;

/// A matrix, and how its trees are to be walked.
#[derive(Clone)]
pub(crate) struct Tree<'m> {
    pub matrix: &'m Matrix,
    pub packing: Packing,
    /// The vector instructions for `bits`.
    pub level: Level,
    /// Where counts are remembered, if they are.
    pub(super) memory: Option<Memory>,
    /// Whether a count looks for forks whose subproblems have several components.
    pub factorises: bool,
}

impl<'m> Tree<'m> {
    /// One that remembers nothing.
    pub fn new(matrix: &'m Matrix, packing: Packing, level: Level) -> Self {
        Self { matrix, packing, level, memory: None, factorises: false }
    }

    /// One that takes the same fuel whatever engine was asked for.
    pub fn for_analysis(&self) -> Self {
        Self::new(self.matrix, Packing::WhereItIsFaster, self.level)
    }

    /// Has walks of `routes`, and of no others, remember their counts in up to this many bytes.
    pub fn remembering(self, routes: &[Route], bytes: usize) -> Self {
        let table = Arc::new(Table::new(bytes));
        let key_kind = KeyKind::of(self.matrix, routes);
        Self { memory: Some(Memory { table, key_kind }), ..self }
    }

    /// The bytes that remembered counts take.
    pub fn remembered_bytes(&self) -> usize {
        self.memory.as_ref().map_or(0, |memory| memory.table.bytes())
    }
}
