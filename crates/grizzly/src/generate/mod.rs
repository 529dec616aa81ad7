//! Sets new puzzles.
//!
//! The [`generator`] picks [`rows`] and a solution. The [`author`] makes up clues that are true of
//! it, as [`clue_types`] says, in the [`phrases`] of one of the [`themes`]. [`draft`] chooses among
//! them.
//!
//! What a seed gives depends on every number that is drawn, and on their order.

mod author;
mod clue_types;
mod conditions;
mod draft;
mod generator;
mod phrases;
mod rows;
mod themes;

pub use generator::{Generated, Generator, Unsettable};
