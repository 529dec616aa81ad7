//! One puzzle's staircase grid, for a page that someone else lays out.

use unicode_width::UnicodeWidthStr;

use super::staircase::{Point, Staircase};
use super::text::{FONT_SIZE, shortened};
use crate::model::{Puzzle, Solution};

/// The grid of ticks and crosses, with no clues. Its lengths are in ems, so it is scaled by the
/// size of the text round it.
pub struct Diagram<'p> {
    puzzle: &'p Puzzle,
    staircase: Staircase<'p>,
}

impl<'p> Diagram<'p> {
    /// Measures the grid, which is quick however large it is.
    pub fn of(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, staircase: Staircase::alone(puzzle) }
    }

    /// In ems.
    pub fn width(&self) -> f64 {
        self.staircase.extent().x as f64 / FONT_SIZE as f64
    }

    /// In ems.
    pub fn height(&self) -> f64 {
        self.staircase.extent().y as f64 / FONT_SIZE as f64
    }

    /// Whether it shows every word in full. A very long symbol is cut short, and so is a category's
    /// name that is much longer than the side of a block.
    pub fn shows_all(&self) -> bool {
        let has_blocks = self.puzzle.categories.len() > 1;
        let longest_name = self.staircase.most_name_columns();
        let mut names = self.puzzle.category_names().flatten();
        let mut symbols = self.puzzle.symbols().flatten();
        has_blocks
            && names.all(|name| name.width() <= longest_name)
            && symbols.all(|word| shortened(word) == *word)
    }

    /// An `svg` element. With a solution, the grid is filled in.
    pub fn to_svg(&self, solution: Option<&Solution>) -> String {
        let Point { x, y } = self.staircase.extent();
        let placement = solution.map(Solution::placement);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.2}em\" height=\"{:.2}em\" \
             viewBox=\"0 0 {x} {y}\">\n\
             <g font-family=\"sans-serif\" font-size=\"{FONT_SIZE}\">\n{}</g>\n</svg>\n",
            self.width(),
            self.height(),
            self.staircase.markup(placement.as_ref()),
        )
    }
}
