//! Gathers packings into one document.

use polly::{Figure, Sheet};

use super::solution::Solution;
use crate::booklet::Medium;
use crate::html::Document;

/// The CSS of a page of figures.
pub(super) const STYLE: &str = include_str!("sheet.css");

/// Packings, as many abreast as a page holds.
#[derive(Default)]
pub struct Drawing {
    medium: Medium,
    count: usize,
    sheet: Sheet,
    body: String,
}

impl Drawing {
    /// Nothing drawn yet.
    pub fn new(medium: Medium) -> Self {
        Self { medium, ..Self::default() }
    }

    /// Adds a packing after the others.
    pub fn add_solution(&mut self, solution: &Solution<'_>) {
        let figure = solution.packing.figure();
        self.count += 1;
        match self.medium {
            Medium::Svg => self.sheet.add(&figure),
            Medium::Html => self.body += &in_html(&figure, Some(self.count)),
        }
    }

    /// The document, unless nothing was added.
    pub fn into_document(self) -> Option<String> {
        let title = if self.count == 1 { "Solution" } else { "Solutions" };
        (self.count > 0).then(|| match self.medium {
            Medium::Svg => self.sheet.into_svg(),
            Medium::Html => Document { title, style: STYLE, body: &self.body }.to_html(),
        })
    }
}

/// A `figure` element, which is never split between two pages.
pub(super) fn in_html(figure: &Figure, number: Option<usize>) -> String {
    let caption = number.map(|number| format!("<figcaption>No. {number}</figcaption>\n"));
    format!("<figure>\n{}{}</figure>\n", caption.unwrap_or_default(), figure.to_svg())
}
