//! The grizzly library, against brute force and against clues whose meaning is known.

mod expressions;
mod reasoning;
mod solving;
