//! One HTML file that needs no other: no script, font or image is fetched.

mod document;
mod text;

pub use document::Document;
pub use text::{escaped, isolated};
