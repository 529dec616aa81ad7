//! Reads a puzzle's text.
//!
//! `outline` cuts the text into statements, which `grammar` reads, and the pictures below them. `layout`
//! finds where each character of a picture stands, and `region` makes cells of a picture or a box.
//! `pieces` gathers the pieces, and `assemble` puts it all together.

mod assemble;
mod fault;
mod grammar;
mod layout;
mod outline;
mod pieces;
mod region;
mod statement;

pub(crate) use layout::{Layout, Mark};
