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
    pub fn to_svg(&self) -> Option<String> {
        self.0.as_ref().map(Pages::to_svg)
    }
}

/// Pages of numbered new puzzles, and then their solutions if those were asked for.
#[derive(Default)]
pub struct Booklet(Vec<NewPuzzle>);

impl Booklet {
    /// Adds a puzzle after the others.
    pub fn add(&mut self, puzzle: NewPuzzle) {
        self.0.push(puzzle);
    }

    /// The document, unless nothing was added.
    pub fn to_svg(&self) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        let mut pages = Pages::new();
        for (new, number) in self.0.iter().zip(1..) {
            let Generated { puzzle, rating, .. } = &new.generated;
            let caption = format!("{number} · {} ({rating})", new.level().name());
            pages.add(puzzle, puzzle.givens(), &caption);
        }
        pages.turn();
        for (NewPuzzle { generated, request }, number) in self.0.iter().zip(1..) {
            if request.solutions {
                pages.add(&generated.puzzle, &generated.solution, &format!("Solution {number}"));
            }
        }
        Some(pages.to_svg())
    }
}
