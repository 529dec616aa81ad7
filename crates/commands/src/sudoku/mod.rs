//! The commands of `suds`, for sudoku.

mod batch;
mod booklet;
mod bulk;
mod check;
mod drawing;
mod explain;
mod figure;
mod generate;
mod grade;
mod hint;
mod json;
mod prepare;
mod prose;
mod rate;
mod solution;
mod solve;
mod solver;
mod steps;
mod verify;
mod walkthrough;

pub use batch::{Batch, Judged};
pub use booklet::Booklet;
pub use bulk::{Bulk, Invalid, Line, weight};
pub use check::{Check, Checked};
pub use drawing::Drawing;
pub use explain::{Explain, Explained};
pub use generate::{Generate, NewPuzzle};
pub use grade::grade;
pub use hint::{Hint, Hinted};
pub use prepare::Prepared;
pub use rate::{Rate, Rated};
pub use solution::{Format, Solution};
pub use solve::{Solve, Traced};
pub use steps::Nested;
pub use verify::Verify;
pub use walkthrough::{Illustrated, Walkthrough};
