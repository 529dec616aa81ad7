//! Free layouts: puzzles, rules and notes as people type them.
//!
//! [`classify`] says what a line is by itself. The [`Assembler`] decides what only the lines
//! round it can tell, and gathers rows into a [`passage`] until that has ended.

mod apart;
mod assemble;
mod classify;
mod doubtful;
mod found;
mod gridless;
mod notes;
mod passage;
mod remarks;
mod repeat;
mod template;
mod title;

pub(super) use apart::read_apart;
pub(super) use assemble::Assembler;
pub(super) use found::{Found, Heading};
