//! One HTML file that needs no other: no script, font or image is fetched.

mod document;
mod sections;
mod text;

pub(crate) use document::Document;
pub(crate) use sections::Sections;
pub use text::escaped;
pub(crate) use text::isolated;
