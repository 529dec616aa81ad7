//! One drawing in SVG: patches of cells, each filled and outlined, and set out layer by layer.

use super::geometry::{Point, centre};
use super::layers::Layers;
use super::markup::{LINE_HEIGHT, escaped, text, text_width};
use super::tint::Tint;
use crate::lattice::{Cell, Lattice};

const WHITE: [u8; 3] = [255; 3];
/// It is light enough for black letters.
const GREY: [u8; 3] = [176; 3];

/// A board, a piece or a packing, drawn.
#[derive(Clone, Debug)]
pub struct Figure {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) markup: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Fill {
    Tinted(Tint),
    Blank,
    Shaded,
    /// Blank, with a dashed outline.
    Optional,
}

/// Cells that are drawn with one outline.
pub(crate) struct Patch {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub fill: Fill,
    /// What is written in each cell.
    pub label: String,
    /// What a browser shows when it is pointed at.
    pub title: Option<String>,
}

impl Figure {
    /// At least one of `patches` has a cell.
    pub(crate) fn new(lattice: Lattice, patches: &[Patch]) -> Self {
        let cells: Vec<Cell> =
            patches.iter().flat_map(|patch| patch.cells.iter().copied()).collect();
        let layers = Layers::new(lattice, &cells);
        let mut markup = layers.backdrop();
        let mut outlines = String::new();
        for patch in patches.iter().filter(|patch| !patch.cells.is_empty()) {
            markup += &body(patch, &layers);
            outlines += &outline(patch, &layers);
        }
        // No fill may hide half of a neighbour's outline.
        markup += &outlines;
        let size = layers.size();
        Self { width: size.x, height: size.y, markup }
    }

    /// With a line of text below it.
    pub(super) fn captioned(self, caption: &str) -> Self {
        let width = self.width.max(text_width(caption));
        let shift = (width - self.width) / 2;
        let text = text(Point { x: width / 2, y: self.height + LINE_HEIGHT / 2 }, caption);
        let markup = format!("<g transform=\"translate({shift})\">\n{}</g>\n{text}", self.markup);
        Self { width, height: self.height + LINE_HEIGHT, markup }
    }

    /// With whole `lines` that say the same to a screen reader, or to a program.
    pub(super) fn described(self, lines: &str) -> Self {
        let markup = format!("<desc>\n{}</desc>\n{}", htmlize::escape_text(lines), self.markup);
        Self { markup, ..self }
    }

    /// A whole `svg` element, for a file of its own or for a web page.
    pub fn to_svg(&self) -> String {
        let Self { width, height, markup } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" font-size=\"11\" \
             text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{markup}</svg>\n"
        )
    }
}

/// The cells of `patch`, with faint lines between them, and their labels.
fn body(patch: &Patch, layers: &Layers) -> String {
    let mut path = String::new();
    let mut labels = String::new();
    for &cell in &patch.cells {
        let corners = layers.corners(cell);
        let points: Vec<String> = corners.iter().map(|Point { x, y }| format!("{x} {y}")).collect();
        path += &format!("M{}z", points.join(" "));
        if !patch.label.is_empty() {
            labels += &text(centre(&corners), &patch.label);
        }
    }
    let [red, green, blue] = match patch.fill {
        Fill::Tinted(tint) => tint.rgb(),
        Fill::Blank | Fill::Optional => WHITE,
        Fill::Shaded => GREY,
    };
    let title = patch.title.as_deref().map(|title| format!("<title>{}</title>", escaped(title)));
    format!(
        "<g>{}<path d=\"{path}\" fill=\"#{red:02x}{green:02x}{blue:02x}\" stroke=\"black\" \
             stroke-opacity=\"0.2\" stroke-width=\"0.6\"/>\n{labels}</g>\n",
        title.unwrap_or_default()
    )
}

/// The sides of `patch` that face out of it.
fn outline(patch: &Patch, layers: &Layers) -> String {
    let mut path = String::new();
    for &cell in &patch.cells {
        let corners = layers.corners(cell);
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        for ((from, to), neighbour) in sides.zip(layers.lattice.neighbours(cell)) {
            if patch.cells.binary_search(&neighbour).is_err() {
                path += &format!("M{} {} {} {}", from.x, from.y, to.x, to.y);
            }
        }
    }
    let pen = match patch.fill {
        Fill::Optional => "stroke-dasharray=\"2 4\"",
        _ => "stroke-width=\"2\"",
    };
    format!("<path d=\"{path}\" fill=\"none\" stroke=\"black\" {pen}/>\n")
}
