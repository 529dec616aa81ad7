//! Tests answers against a puzzle's rules. It shares nothing with the encoder.
//!
//! `rules` tests named pieces. A picture is first made into those: `picture` finds the cells of each
//! character, `cut` parts copies that touch, and `naming` says which piece each part is.

mod cut;
mod flaw;
mod naming;
mod picture;
mod rules;

pub use flaw::Flaw;
pub use rules::Verifier;
