//! What the tools do, apart from flags, files, signals and terminals.
//!
//! A command is a *request*, such as [`sudoku::Check`]. Run on a puzzle, it yields [`Record`]s,
//! which serialize as the tool's JSON and write themselves as its text. The front end is the
//! [`Host`]: it says when to stop, shows progress and lends threads. [`Settings`] alone is the
//! plainest host.
//!
//! ```
//! use commands::{Record, Request, Settings, sudoku};
//!
//! let puzzle = suds::Puzzle::parse("..1.\n.4..\n.3..\n...2")?;
//! let report = sudoku::Check.run(&puzzle, &Settings::default())?;
//! assert_eq!(report.to_text(), "unique\nNo given is redundant.\n");
//! assert_eq!(serde_json::to_value(&report)?["solution"], "3214142323414132");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate serves the front ends in this workspace, and is not a public API.

mod booklet;
pub mod cover;
mod emit;
mod error;
mod generate;
pub mod grid;
mod host;
pub mod html;
pub mod input;
mod located;
mod method;
mod outcome;
pub mod packing;
mod page;
mod record;
mod request;
mod search;
pub mod sudoku;
mod verify;
pub mod words;

pub use booklet::{Grade, Medium, Printing};
pub use emit::{Emit, Emitted};
pub use error::Error;
pub use generate::Level;
pub use host::{Collector, Host, Progress, Settings};
pub use located::Located;
pub use outcome::Outcome;
pub use page::{Layout, Page, Style};
pub use record::{Record, Status};
pub use request::Request;
pub use search::Sink;
pub use verify::{Finding, Verifiable, Verified};
