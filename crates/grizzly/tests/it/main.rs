//! The grizzly library, against brute force and against clues whose meaning is known.

mod checking;
mod common;
mod expressions;
mod generating;
mod levels;
mod limits;
mod meaning;
mod random_clues;
mod random_expressions;
mod reasoning;
mod solving;
mod step_checker;
mod verifying;
