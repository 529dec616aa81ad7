//! A grid by itself, as a notebook shows it.

use suds::{Grid, Puzzle};

/// A 9×9 grid is then about as large as in a newspaper.
const PIXELS_PER_CELL: usize = 36;

/// The library's drawing fills whatever holds it, and has no ground. This gives it a size, and a
/// white ground for a dark theme.
pub(super) fn picture(puzzle: &Puzzle, grid: &Grid) -> String {
    let side = PIXELS_PER_CELL * grid.size();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{side}\" height=\"{side}\" \
         viewBox=\"0 0 {side} {side}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}</svg>\n",
        puzzle.to_svg(grid)
    )
}
