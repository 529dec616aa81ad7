//! Reasoning as a person does it, on the [`grid`] of ticks and crosses.
//!
//! The [`reasoner`] makes marks, from one [`part`] of a clue ([`local`]) or from the grid itself
//! ([`rules`]), and [`suppose`] takes over when those run out. [`proof`] keeps the marks that
//! matter, [`steps`] numbers them, and [`words`] words them.

mod explain;
mod grid;
mod level;
mod local;
mod mark;
mod mask;
mod part;
mod partial;
mod proof;
mod reasoner;
mod rules;
mod steps;
mod suppose;
mod variables;
mod words;

pub use explain::Explanation;
pub use level::Level;
pub(crate) use part::Part;
pub(crate) use reasoner::Reasoner;
pub use steps::Step;
pub(crate) use suppose::TrialContext;
