//! Turns bytes into clean text, however an editor saved them: all at once, or some lines at a time.
//! A [`Message`] then shows a place in that text.

mod decode;
mod described;
mod excerpt;
mod fence;
mod json;
mod lines;
mod message;
mod named;
mod splitter;
mod tidy;
mod whole;

pub use described::Described;
pub(crate) use described::HIDDEN_SOLUTION;
pub use fence::Unfenced;
pub(crate) use fence::is_fence;
pub(crate) use json::json_cause;
pub use lines::{Lines, LongLine};
pub use message::Message;
pub use named::Input;
pub use splitter::Splitter;
pub use tidy::check_plain;
pub use whole::read_text;
