//! The built-in sets of pieces. Their shapes are enumerated, and only their letters are written down.

mod polyforms;
mod table;

pub(crate) use table::{Member, Set};
