//! What `suds`, `grizzly`, `polly` and `dlx` share: flags, streams, signals and exit codes.
//!
//! This library exists only so that four binaries can use one copy. It is not a public API.
#![doc(hidden)]
#![allow(missing_docs, reason = "nothing here is published")]

mod arguments;
mod batches;
mod booklet;
mod console;
mod disposition;
mod exit;
mod feed;
mod files;
mod final_document;
mod flags;
mod host;
pub mod input;
mod items;
mod job;
mod manual;
mod messages;
mod output;
mod pipeline;
mod printer;
mod progress;
mod session;
mod signals;
mod stream;
mod tally;
mod verify;
mod watchdog;

pub use arguments::parse;
pub use batches::Batches;
pub use booklet::{BookletFlags, DrawFlags, DrawFormat};
pub use exit::Exit;
pub use feed::Feed;
pub use final_document::Gathered;
pub use flags::{Level, RunFlags, SearchFlags, Seed, Wanted};
pub use job::Job;
pub use printer::{Printer, Rendered};
pub use session::{Session, run};
pub use stream::Stream;
pub use tally::Tally;
pub use verify::{VERIFY_HELP, Verifying};

/// The examples in the library's manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct Manual;
