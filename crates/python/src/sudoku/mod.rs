//! The commands of `suds`.

mod bulk;
mod chunk;
mod generate;
mod picture;
mod puzzle;
mod read;

pub use bulk::{rate_sudokus, solve_sudokus};
pub use generate::generate_sudokus;
pub use puzzle::{Sudoku, draw_sudokus};
pub use read::split_sudokus;
