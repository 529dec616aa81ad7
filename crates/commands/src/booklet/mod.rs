//! What booklets of any puzzle share: numbered puzzles with their levels, and answers at the back.

mod grade;
mod printing;

pub use grade::Grade;
pub(crate) use printing::{ANSWERS, STYLE, answer_section};
pub use printing::{Medium, Printing};
