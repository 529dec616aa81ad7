//! The rules of the grammar. Each reads a stretch of tokens, whole, as one kind of phrase.
//!
//! | Phrase | Files |
//! |---|---|
//! | Clauses joined by `and`, `or` or `if` | [`statement`] |
//! | A subject and its predicate | [`clause`] |
//! | What is said of several together | [`collective`], [`distance`], [`one_each`] |
//! | What is said of one | [`predicate`], [`verb_group`], [`attribute`] |
//! | `two days before Ben` | [`link`], [`comparison`], [`extent`] |
//! | Who or what is meant | [`noun`], [`list`], [`mention`], [`entry`], [`extreme`] |
//! | Words that may be passed over | [`filler`], [`shape`] |
//!
//! Phrases of fixed words are parsed with nom. Others are cut at each place where they could be,
//! and are read only if every cut that works gives the same meaning.

mod attribute;
mod clause;
mod collective;
mod comparison;
mod distance;
mod entry;
mod extent;
mod extreme;
mod filler;
mod link;
mod list;
mod mention;
mod noun;
mod one_each;
mod predicate;
mod shape;
mod statement;
mod verb_group;
