//! The `links` engine: chooses columns and rows for the [`dance`]. Its memory is linear.

mod choose;
mod dance;
mod engine;
mod node;
mod observed;
mod open;
mod setup;
mod wide;

pub(super) use engine::Links;
pub(crate) use observed::observe;
