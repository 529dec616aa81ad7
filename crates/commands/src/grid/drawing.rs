//! Gathers solutions into one document.

use grizzly::Pages;

use super::sheet;
use super::solution::Solution;
use crate::booklet::Medium;

/// Grids that are filled in, one below another.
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
    pub fn add_solution(&mut self, record: &Solution<'_>) {
        let Solution { puzzle, solution, .. } = record;
        self.count += 1;
        match self.medium {
            Medium::Svg => self.pages.add(puzzle, Some(solution)),
            Medium::Html => self.figures += &sheet::solved(puzzle, solution),
        }
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        let title = if self.count == 1 { "Solution" } else { "Solutions" };
        (self.count > 0).then(|| match self.medium {
            Medium::Svg => self.pages.to_svg(),
            Medium::Html => sheet::document(title, &self.figures),
        })
    }
}
