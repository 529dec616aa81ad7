//! Sets new puzzles: fills a grid, takes givens away while it stays unique, and rates the rest.

mod draft;
mod fill;
mod generator;
mod givens;
mod level;
mod practice;
mod symmetry;

pub use generator::{Generated, Generator, Unsettable};
pub use level::Level;
pub use symmetry::Symmetry;
