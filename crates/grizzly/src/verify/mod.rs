//! Tests an answer against the rules alone. It searches nothing, and shares no code with the
//! solvers, so it can be trusted where they are doubted.
//!
//! [`verifier`] turns words into an [`answer`], and [`rules`] says what each clue makes of that.

mod answer;
mod rules;
mod verifier;

pub use verifier::{Flaw, Verifier};
