//! Matrices as text: Knuth's DLX format, and tables of 0s and 1s with or without brackets.
//!
//! Every line, field and token is a slice of the text, so that a message can point at it.

mod bit;
mod brackets;
mod comments;
mod cost;
mod detached;
mod detect;
mod document;
mod foreign;
mod knuth;
mod labels;
mod lines;
mod table;
mod write;

pub use document::Document;
