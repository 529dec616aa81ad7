//! A puzzle as an exact-cover matrix, and words for that matrix's rows and columns.

mod clash;
mod conditions;
mod cover;
mod encoding;
mod narrate;
mod phrases;

pub use clash::Clash;
pub use cover::Cover;
pub(crate) use encoding::{Choice, ColumnId, Encoding, Requirement, RowId};
pub use narrate::Narrator;
pub(crate) use phrases::Phrases;
