//! What the tools do, apart from flags, files, signals and terminals.
//!
//! A command is a *request*, such as [`sudoku::Check`]. Run on a puzzle, it yields [`Record`]s, which
//! serialize as the tool's JSON and write themselves as its text. The front end is the [`Host`]: it
//! says when to stop, shows progress and lends threads. [`Settings`] alone is the plainest host.
//!
//! This crate serves the front ends in this workspace, and is not a public API.

pub mod cover;
mod emit;
mod error;
mod generate;
mod host;
pub mod input;
mod outcome;
mod page;
mod record;
mod request;
mod search;
pub mod words;

pub use emit::{Emit, Emitted};
pub use error::Error;
pub use generate::Level;
pub use host::{Collector, Host, Progress, Settings};
pub use outcome::Outcome;
pub use page::{Layout, Page, Style};
pub use record::{Record, Status};
pub use request::Request;
pub use search::Sink;
