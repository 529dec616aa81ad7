//! The `ordered` engine, which always fills the first open column of a fixed order, as de Bruijn's pentomino
//! program did.
//!
//! Its tree is larger than the usual one, but a node takes only a few look-ups in tables. That wins on a board
//! that is narrow enough for all the partly decided columns to fit in a word.
//!
//! Most columns are *passing*: each has a *position* in the order, and its rows start shortly before that.
//! The others, such as those of the pieces, are *lasting*. A node's *state* has a bit for each covered column.
//! Its low bits are a window on the next positions, which slides along. The lasting columns are above that.

mod engine;
mod gauge;
mod layout;
mod tables;

pub(crate) use engine::Order;
pub(super) use engine::Ordered;
pub(crate) use gauge::Gauge;
pub(crate) use layout::Layout;
