//! The commands of `grizzly`, for logic grids.

mod check;
mod drawing;
mod explain;
mod generate;
mod json;
mod read;
mod solution;
mod solve;
mod solver;
mod steps;
mod table;

pub use check::{Check, Checked};
pub use drawing::Drawing;
pub use explain::{Explain, Explained, Hint, Hinted};
pub use generate::{Generate, NewPuzzle, Rows};
pub use read::{read, read_rows};
pub use solution::{Format, Solution};
pub use solve::{Algorithm, Prepared, Solve};
