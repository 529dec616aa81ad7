//! The rules that a puzzle can add to its rows, columns and boxes.
//!
//! Each is an [`entry`] of one [`table`]. Reading, printing, help, drawing and generating all go by
//! that table, and solving and reasoning by the general constraints that its rules are lowered to.

mod arguments;
mod builder;
mod entry;
mod names;
mod repeat;
mod set;
mod table;
mod variant;

pub(crate) use arguments::cell_coordinates;
pub(crate) use builder::RulesBuilder;
pub(crate) use names::{BOX_KEY, keys, line_examples, spans_lines};
pub(crate) use repeat::Repeat;
pub(crate) use set::{Rules, SharedRules};
pub use variant::Variant;
#[cfg(test)]
pub(crate) use {entry::Syntax, table::TABLE};
