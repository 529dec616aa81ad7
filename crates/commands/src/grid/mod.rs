//! The commands of `grizzly`, for logic grids.

mod answers;
mod booklet;
mod cells;
mod check;
mod content;
mod drawing;
mod entries;
mod explain;
mod generate;
mod grade;
mod json;
mod located;
mod prose;
mod read;
mod sheet;
mod solution;
mod solve;
mod solver;
mod split;
mod steps;
mod table;
mod values;
mod verify;

pub use answers::{Answer, Answers};
pub use booklet::Booklet;
pub use check::{Check, Checked};
pub use drawing::Drawing;
pub use entries::{Entries, Entry};
pub use explain::{Explain, Explained, Hint, Hinted};
pub use generate::{Generate, NewPuzzle, Rows};
pub use grade::grade;
pub use located::{Located, Unanswered};
pub use read::{read, read_rows};
pub use solution::{Format, Solution};
pub use solve::{Algorithm, Prepared, Solve};
pub use verify::Verify;
