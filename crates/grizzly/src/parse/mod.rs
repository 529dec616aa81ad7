//! Reads the grizzly language.
//!
//! [`reader`] goes through the lines, and [`field`] splits one. [`rows`] fills the table of
//! [`symbols`], in which clues then look their words up. [`token`] and [`grammar`] make the
//! [`syntax`] of a `?` clue, and [`typing`] gives it its meaning, with [`sense`], [`number`] and
//! [`comparison`].
//!
//! Text that is valid may still not say what was meant. [`slips`] looks for that in rows. In clues,
//! [`pitfalls`] has what is refused, and [`warnings`] and [`mixing`] what is only doubted.

mod comparison;
mod fault;
mod field;
mod grammar;
mod mixing;
mod number;
mod pitfalls;
mod reader;
mod rows;
mod sense;
mod slips;
mod symbols;
mod syntax;
mod token;
mod typing;
mod warnings;

pub(crate) use field::split_words;
