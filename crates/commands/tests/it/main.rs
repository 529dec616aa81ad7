//! The commands, as a front end uses them.

mod input;
