//! Reads the grizzly language.
//!
//! [`layout`] finds the [`rows`], the [`story`] and the clues among the [`lines`], with [`paste`]
//! where there is no `%%`. A row is split by [`field`], or as a [`list`] with a [`label`]. The
//! [`reader`] fills the table of [`symbols`], in which clues then look their words up.
//!
//! [`clue_list`] cuts the rest into [`groups`], [`formal`] clues and [`sentences`], by their
//! [`marker`]s and what [`prose`] and [`vocabulary`] can tell. [`numbering`] checks their numbers,
//! and [`closing`] takes off what follows them. Each is an [`entry`]. [`run_on`] parts those that share a
//! line, and [`falsehood`] refuses a puzzle whose clues may lie.
//!
//! [`token`] and [`grammar`] make the [`syntax`] of a `?` clue, and [`typing`] gives it its meaning,
//! with [`sense`], [`number`] and [`comparison`].
//! A quantity may be a [`phrase`]; the [`frame`] of a comparison says which of its
//! words are quantities, by its [`sums`], and [`units`] refuses those that do not fit.
//!
//! Text that is valid may still not say what was meant. [`slips`] looks for that in rows. In clues,
//! [`pitfalls`] has what is refused, and [`warnings`] and [`mixing`] what is only doubted.

mod closing;
mod clue_list;
mod comparison;
mod entry;
mod falsehood;
mod fault;
mod field;
mod formal;
mod frame;
mod grammar;
mod groups;
mod label;
mod layout;
mod lines;
mod list;
mod marker;
mod mixing;
mod number;
mod numbering;
mod paste;
mod phrase;
mod pitfalls;
mod prose;
mod reader;
mod rows;
mod run_on;
mod sense;
mod sentences;
mod slips;
mod story;
mod sums;
mod symbols;
mod syntax;
mod token;
mod typing;
mod units;
mod vocabulary;
mod warnings;

pub(crate) use field::split_words;
