//! How symbols are numbered.

/// Symbols are numbered from 0 in the order written.
pub(crate) type Symbol = usize;
