//! Reasoning as a person does it, on the [`grid`] of ticks and crosses.
//!
//! The [`reasoner`] makes marks, from one [`part`] of a clue ([`local`]) or from the grid itself
//! ([`rules`]), and [`suppose`] takes over when those run out. [`proof`] keeps the marks that
//! matter, [`steps`] numbers them, and [`words`] words them, with the [`working`] of any
//! [`cases`]. A [`picture`] is the grid at one step.
//! A [`hint`] starts from a player's [`progress`], and takes a short [`route`] to one more match.
//! [`why`] keeps to the steps about one [`subject`].

mod agenda;
mod cases;
mod citation;
mod explain;
mod grid;
mod hint;
mod level;
mod local;
mod mark;
mod mask;
mod part;
mod partial;
mod phrases;
mod picture;
mod progress;
mod proof;
mod reasoner;
mod route;
mod rules;
mod steps;
mod subject;
mod suppose;
mod variables;
mod why;
mod words;
mod working;

pub use explain::{Explanation, Rating};
pub use hint::{Hint, Mistake};
pub use level::Level;
pub(crate) use part::Part;
pub use picture::{Picture, Role};
pub use progress::Progress;
pub(crate) use reasoner::Reasoner;
pub use route::Extent;
pub use steps::Step;
pub use subject::{Subject, UnknownSubject};
pub(crate) use suppose::TrialContext;
pub use why::Why;
