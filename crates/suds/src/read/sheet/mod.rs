//! From text to cells, and from cells to a [`Sheet`].

pub(super) mod cell_count;
pub(super) mod cells;
pub(super) mod cut;
pub(super) mod keyed;
pub(super) mod mentions;
mod punctuation;
pub(super) mod roles;
pub(super) mod rule_fields;
mod rule_form;
pub(super) mod rule_lines;
pub(super) mod sizing;
pub(super) mod symbols;
pub(super) mod translated;
pub(super) mod walls;
mod written;

pub use written::Answer;
pub(super) use written::{GAP, Puzzles, Sheet, is_gap};
