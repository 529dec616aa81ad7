//! The commands as functions for the web page, which calls them in a worker.
//!
//! No function keeps anything: each is given the puzzle's text, and reads it again. So the page can
//! stop any work by ending its worker. The types of arguments and replies are declared here alone,
//! and `tsify` writes them for TypeScript.

mod booklet;
mod cover;
mod fault;
mod grid;
mod job;
mod listing;
mod packing;
mod sudoku;
mod text;
mod verdict;
mod wording;
mod worker;
