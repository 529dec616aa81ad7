//! Tests answers against the rules alone: lines → answers → findings.

mod answers;
mod cells;
mod judge;
mod line;
mod number;
mod report;
mod rows;
mod verifier;

pub use judge::verify_rows;
pub use verifier::Verifier;
