//! The rules that a puzzle can add to its rows, columns and boxes.
//!
//! Each is an [`entry`] of one [`table`]. Reading, printing, help, drawing and generating all go by
//! that table, and solving and reasoning by the general constraints that its rules are lowered to.

mod arguments;
mod breach;
mod builder;
mod direction;
mod entry;
mod form;
mod names;
mod parse;
mod remarks;
mod repeat;
mod sampler;
mod set;
mod table;
mod tips;
mod variant;
mod wording;

pub(crate) use arguments::Arguments;
pub(crate) use builder::RulesBuilder;
pub(crate) use direction::{DIAGONALS, SIDES, word_for};
#[cfg(test)]
pub(crate) use entry::Syntax;
pub(crate) use entry::{Entry, Rule, StatedRule};
pub(crate) use names::{
    BOX_KEY, SIZE_KEY, entry_named, has_default_number, is_key, keys, line_examples, spans_lines,
};
pub(crate) use parse::cell_coordinates;
pub(crate) use repeat::Repeat;
pub(crate) use sampler::Sampler;
pub(crate) use set::{Rules, SharedRules};
pub(crate) use table::TABLE;
pub(crate) use tips::Narrowing;
pub use variant::Variant;
pub(crate) use wording::VARIANT_KEY;
