//! The largest matrix and the finest split. They are defined here so that errors can quote them.

/// Small enough that a row's number, a column's, or a count of either fits in 27 bits, which the
/// keys of remembered counts rely on.
pub(crate) const MAX_ROWS: usize = 1 << 26;
pub(crate) const MAX_COLUMNS: usize = 1 << 26;
/// Small enough that dancing links can number a node for each 1 and each column in 32 bits.
pub(crate) const MAX_ONES: usize = 1 << 30;
/// Every shard works out the whole split, in time that grows with their number.
pub(crate) const MAX_SHARDS: u32 = 100_000;
/// A group that the caller gives is listed whole. The symmetries of a cube are only 48.
pub(crate) const MAX_SYMMETRIES: usize = 1024;
