//! Gathers records into one SVG document.

use grizzly::{Generated, Pages};

use super::generate::NewPuzzle;
use super::solution::Solution;

/// Printable grids, one below another.
#[derive(Default)]
pub struct Drawing(Option<Pages>);

impl Drawing {
    /// Adds a grid that is filled in.
    pub fn add_solution(&mut self, record: &Solution<'_>) {
        self.0.get_or_insert_default().add(record.puzzle, Some(&record.solution));
    }

    /// Adds an empty grid, and then a filled one if solutions were asked for.
    pub fn add_puzzle(&mut self, record: &NewPuzzle) {
        let Generated { puzzle, solution, .. } = &record.generated;
        let pages = self.0.get_or_insert_default();
        pages.add(puzzle, None);
        if record.shows_solution {
            pages.add(puzzle, Some(solution));
        }
    }

    /// The document, unless nothing was added.
    pub fn into_svg(self) -> Option<String> {
        self.0.as_ref().map(Pages::to_svg)
    }
}
