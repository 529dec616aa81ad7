//! The commands, as a front end with no files, terminal or threads uses them. What the tools print
//! is pinned by the workspace's golden tests.

mod cover;
mod cover_verify;
mod grid;
mod hosts;
mod input;
mod sudoku;
