//! Sets new puzzles: fills a grid, takes givens away while one solution is left, and rates the rest.

mod generator;

pub use generator::{Generated, Generator, Level, Symmetry, Unsettable};
