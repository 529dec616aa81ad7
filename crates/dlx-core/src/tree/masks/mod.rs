//! The `masks` engine, for many rows over at most 64 columns: a row is one word, with a bit for each column.
//!
//! Each node has its own *list* of live rows, which is filtered from its parent's. So its cost follows the
//! rows that are really left, where `bits` pays for all that it was packed with. That wins where one row rules
//! out most others, as when pieces are packed into a small box.

mod engine;
mod list;
mod sift;
mod sizes;
mod top;

pub(super) use engine::Masks;
