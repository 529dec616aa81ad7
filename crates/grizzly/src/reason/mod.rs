//! Reasoning as a person does it, on the [`grid`] of ticks and crosses.
//!
//! [`rules`] make marks, from one clue ([`local`]) or from the grid itself, and [`suppose`] takes over
//! when they run out. [`proof`] keeps the marks that matter, and [`words`] words them.

mod explain;
mod grid;
mod local;
mod partial;
mod proof;
mod rules;
mod suppose;
mod words;

pub use explain::Explanation;
pub(crate) use local::Part;
pub(crate) use rules::Reasoner;
pub(crate) use suppose::Guide;
pub use words::Step;
