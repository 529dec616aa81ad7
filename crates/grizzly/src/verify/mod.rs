//! Tests an answer against the rules alone. It searches nothing, and shares no code with the
//! solvers, so it can be trusted where they are doubted.
//!
//! [`layout`] finds which words go together, and [`entries`] looks them up in the [`lexicon`]. That
//! gives an [`answer`], and [`rules`] says what each clue makes of it. [`verifier`] joins these up.
//! A player's progress may also have a [`statement`] of ticks or crosses on any line.

mod answer;
mod entries;
mod flaw;
mod heading;
mod layout;
mod lexicon;
mod rules;
mod statement;
mod verifier;

pub use flaw::Flaw;
pub use heading::Heading;
pub use verifier::Verifier;
