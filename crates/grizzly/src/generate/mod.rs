//! Sets new puzzles.
//!
//! The [`generator`] picks [`rows`] and a solution. The [`author`] makes up clues that are true of
//! it, as [`clue_types`] and the rows' [`suitability`] say. [`draft`] chooses among them, and only
//! those that it keeps are worded, perhaps in the phrases of one of the [`themes`]. The [`plan`] says
//! how often all that is tried.
//!
//! What a seed gives depends on every number that is drawn, and on their order.

mod author;
mod clue_types;
mod conditions;
mod draft;
mod generator;
mod plan;
mod rows;
mod suitability;
mod themes;

pub use generator::{Generated, Generator, Unsettable};
