//! Matrices as text: Knuth's DLX format, and tables of 0s and 1s.

mod detect;
mod document;
mod fields;
mod knuth;
mod table;
mod write;

pub use document::Document;
