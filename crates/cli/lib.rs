//! What `suds`, `grizzly` and `dlx` share: flags, input, output, progress and exit codes.
//!
//! This library exists only so that three binaries can use one copy. It is not a public API.
#![doc(hidden)]
#![allow(missing_docs, reason = "nothing here is published")]

mod decode;
mod flags;
mod input;
mod job;
mod messages;
mod output;
mod progress;
mod session;
mod status;
pub mod table;

pub use flags::{RunFlags, SearchFlags, Seed};
pub use input::Input;
pub use job::{Job, Outcome};
pub use output::{Paint, Style, json_line};
pub use progress::about;
pub use session::{Session, run};
pub use status::Status;
