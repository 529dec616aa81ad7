//! A puzzle as an exact-cover matrix, and words for that matrix's rows and columns.

mod cover;
mod encoding;
mod narrate;
mod phrases;

pub use cover::{Clash, Cover};
pub(crate) use encoding::{Choice, ColumnId, Encoding, Requirement, RowId};
pub use narrate::Narrator;
pub(crate) use phrases::Phrases;
