//! Sets new puzzles: fills a grid, takes givens away while it stays unique, and rates the rest.

mod caveat;
mod criteria;
mod designer;
mod draft;
mod fill;
mod generator;
mod givens;
mod killer;
mod kind;
mod level;
mod loosen;
mod place;
mod plan;
mod practice;
mod regions;
mod round;
mod sketch;
mod symmetry;
mod tiling;

pub use caveat::Caveat;
pub use generator::{Generator, Unsettable};
pub use kind::RuleKind;
pub use level::Level;
pub use round::Generated;
pub use symmetry::Symmetry;
