//! Reads the grizzly language.
//!
//! [`reader`] goes through the lines, and [`field`] splits one. [`rows`] fills the table of
//! [`symbols`], in which clues then look their words up. A `?` clue's syntax is in [`token`] and
//! [`grammar`], and its meaning is checked by [`typing`], with [`number`] and [`pitfalls`].

mod fault;
mod field;
mod grammar;
mod number;
mod pitfalls;
mod reader;
mod rows;
mod symbols;
mod token;
mod typing;
