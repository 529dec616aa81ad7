//! What every puzzle library needs, whatever its puzzle.
//!
//! This crate lets those libraries share code without importing each other. It is not a public
//! API: each library wraps these items in types of its own.

mod random;
mod settings;

pub use dlx_core::shrink_conflict;
pub use random::{Random, random};
pub use settings::{Settings, Stop, Stopped};
