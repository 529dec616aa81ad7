//! The `bits` engine: the live rows are a bitset, so a row is taken with one mask and never undone.
//!
//! Column sizes are not kept. They are worked out afresh at each node, 32 columns to a vector, which
//! costs time in proportion to rows × columns but has no branch to mispredict. The walker keeps
//! that product small, by packing the live rows into a new and smaller `Bits` as they thin out.
//! Where counting bits is slow, only a fork gets the sizes in full ([`block`]).
//!
//! A *row set* is a bit for each row, in 64-bit *words*. The required columns come in *blocks* of
//! 32, and each has a *lane* in its block. A *column set* is a 32-bit mask for each block.

mod bitset;
mod block;
mod cursor;
mod dispatch;
mod numbering;
mod shape;
mod state;
mod tables;

pub(super) use bitset::members;
pub(super) use numbering::Numbering;
pub(super) use shape::{MOST_FIXED_WORDS, Shape, WORD_ROWS};
pub(super) use state::Bits;
