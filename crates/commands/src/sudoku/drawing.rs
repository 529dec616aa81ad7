//! Gathers records into one SVG document.

use suds::{Generated, Pages};

use super::generate::NewPuzzle;
use super::solution::Solution;

/// Pages of solutions.
#[derive(Default)]
pub struct Drawing(Option<Pages>);

impl Drawing {
    /// Adds a solution after the others.
    pub fn add(&mut self, solution: &Solution<'_>) {
        self.0.get_or_insert_default().add(solution.puzzle, &solution.grid, "Solution");
    }

    /// The document, unless nothing was added.
    pub fn into_svg(self) -> Option<String> {
        self.0.as_ref().map(Pages::to_svg)
    }
}

/// Pages of numbered new puzzles, and then their solutions if those were asked for.
#[derive(Default)]
pub struct Booklet {
    puzzles: Pages,
    solutions: Pages,
    count: usize,
}

impl Booklet {
    /// Draws a puzzle after the others, so that little is left to do when a run is stopped.
    pub fn add(&mut self, new: &NewPuzzle) {
        self.count += 1;
        let Generated { puzzle, rating, solution, .. } = &new.generated;
        let caption = format!("{} · {} ({rating})", self.count, new.level().name());
        self.puzzles.add(puzzle, puzzle.givens(), &caption);
        if new.request.solutions {
            self.solutions.add(puzzle, solution, &format!("Solution {}", self.count));
        }
    }

    /// The document, unless nothing was added.
    pub fn into_svg(mut self) -> Option<String> {
        self.puzzles.append(self.solutions);
        (self.count > 0).then(|| self.puzzles.to_svg())
    }
}
