//! What `suds`, `grizzly` and `dlx` share: flags, input, output, progress and exit codes.
//!
//! This library exists only so that three binaries can use one copy. It is not a public API.
#![doc(hidden)]
#![allow(missing_docs, reason = "nothing here is published")]

mod arguments;
mod files;
mod flags;
mod input;
mod job;
mod messages;
mod output;
mod pipeline;
mod progress;
mod session;
mod status;
mod stream;
pub mod table;
mod wrap;

pub use arguments::parse;
pub use flags::{Level, RunFlags, SearchFlags, Seed};
pub use input::Input;
pub use job::{Job, Outcome};
pub use output::{Paint, Style, json_line};
pub use pipeline::Sink;
pub use progress::{about, counted};
pub use session::{Session, run};
pub use status::Status;
pub use stream::Stream;

/// The examples in the library's manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct Manual;
