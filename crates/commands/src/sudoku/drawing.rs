//! Gathers solutions into one document.

use suds::Pages;

use super::figure;
use super::solution::Solution;
use crate::booklet::Medium;

/// Pages of solutions.
#[derive(Default)]
pub struct Drawing {
    medium: Medium,
    count: usize,
    pages: Pages,
    figures: String,
}

impl Drawing {
    /// Nothing drawn yet.
    pub fn new(medium: Medium) -> Self {
        Self { medium, ..Self::default() }
    }

    /// Adds a solution after the others.
    pub fn add(&mut self, solution: &Solution<'_>) {
        let Solution { puzzle, grid, .. } = solution;
        self.count += 1;
        match self.medium {
            Medium::Svg => self.pages.add(puzzle, grid, "Solution"),
            Medium::Html => self.figures += &figure::full(grid.size(), &puzzle.to_svg(grid)),
        }
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        let title = if self.count == 1 { "Solution" } else { "Solutions" };
        (self.count > 0).then(|| match self.medium {
            Medium::Svg => self.pages.to_svg(),
            Medium::Html => figure::document(title, &figure::rows(&self.figures)),
        })
    }
}
