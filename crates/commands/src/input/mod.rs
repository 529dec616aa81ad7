//! Turns bytes into clean text, however an editor saved them: all at once, or some lines at a time.

mod decode;
mod fence;
mod lines;
mod splitter;
mod tidy;
mod whole;

pub(crate) use fence::is_fence;
pub use lines::{Lines, LongLine};
pub use splitter::Splitter;
pub use tidy::check_plain;
pub use whole::read_text;
