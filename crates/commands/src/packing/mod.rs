//! The commands of `polly`, for packing puzzles.

mod answers;
mod booklet;
mod check;
mod compiled;
mod drawing;
mod json;
mod read;
mod solution;
mod solve;
mod verify;

pub use answers::{Answer, Answers};
pub use booklet::{Booklet, Entry};
pub use check::{Check, Checked};
pub use drawing::Drawing;
pub use read::{WholeText, read};
pub use solution::{Format, Solution};
pub use solve::Solve;
pub use verify::Verify;
