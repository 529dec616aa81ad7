//! One drawing in SVG: patches of cells, each filled and outlined, and set out layer by layer.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::geometry::{Point, centre, corners};
use super::tint::Tint;
use crate::lattice::{Cell, Lattice};

/// What fits between the margins of A4 or Letter, at 96 pixels to the inch.
pub(super) const PAGE_WIDTH: i32 = 680;
/// Room for the outer half of an outline, and some air.
const BORDER: i32 = 4;
const GAP_BETWEEN_LAYERS: i32 = 16;
const LINE_HEIGHT: i32 = 16;
/// Few letters of a caption are wider than this.
const LETTER_WIDTH: i32 = 8;
/// How far below the middle of a letter its baseline is.
const BASELINE_DROP: i32 = 4;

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
        let mut markup = String::new();
        let mut outlines = String::new();
        for patch in patches.iter().filter(|patch| !patch.cells.is_empty()) {
            markup += &layers.body(patch);
            outlines += &layers.outline(patch);
        }
        // No fill may hide half of a neighbour's outline.
        markup += &outlines;
        markup += &layers.headings();
        let size = layers.size();
        Self { width: size.x, height: size.y, markup }
    }

    /// With a line of text below it.
    pub(super) fn captioned(self, caption: &str) -> Self {
        let width = self.width.max(caption.width() as i32 * LETTER_WIDTH);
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

/// Where each layer stands: side by side, in as many rows as the page needs.
struct Layers {
    lattice: Lattice,
    /// Those that have a cell, in order.
    numbers: Vec<i32>,
    /// The corners of the least rectangle that holds every layer's cells.
    top_left: Point,
    bottom_right: Point,
}

impl Layers {
    fn new(lattice: Lattice, cells: &[Cell]) -> Self {
        let numbers: BTreeSet<i32> = cells.iter().map(|cell| cell.layer).collect();
        let points = || cells.iter().flat_map(|&cell| corners(lattice, cell));
        let top_left = points().reduce(|a, b| Point { x: a.x.min(b.x), y: a.y.min(b.y) });
        let bottom_right = points().reduce(|a, b| Point { x: a.x.max(b.x), y: a.y.max(b.y) });
        Self {
            lattice,
            numbers: numbers.into_iter().collect(),
            top_left: top_left.unwrap_or_default(),
            bottom_right: bottom_right.unwrap_or_default(),
        }
    }

    fn heading_height(&self) -> i32 {
        if self.numbers.len() > 1 { LINE_HEIGHT } else { 0 }
    }

    /// From one layer to the next, across and down.
    fn pitch(&self) -> Point {
        Point {
            x: self.bottom_right.x - self.top_left.x + GAP_BETWEEN_LAYERS,
            y: self.bottom_right.y - self.top_left.y + self.heading_height() + GAP_BETWEEN_LAYERS,
        }
    }

    fn abreast(&self) -> usize {
        ((PAGE_WIDTH / self.pitch().x) as usize).clamp(1, self.numbers.len())
    }

    fn size(&self) -> Point {
        let rows = self.numbers.len().div_ceil(self.abreast());
        let span =
            |count: usize, pitch: i32| count as i32 * pitch - GAP_BETWEEN_LAYERS + 2 * BORDER;
        Point { x: span(self.abreast(), self.pitch().x), y: span(rows, self.pitch().y) }
    }

    /// The top left of a layer's heading.
    fn origin(&self, layer: i32) -> Point {
        let index = self.numbers.partition_point(|&number| number < layer);
        Point {
            x: BORDER + (index % self.abreast()) as i32 * self.pitch().x,
            y: BORDER + (index / self.abreast()) as i32 * self.pitch().y,
        }
    }

    fn corners(&self, cell: Cell) -> Vec<Point> {
        let origin = self.origin(cell.layer);
        let placed = |corner: Point| Point {
            x: corner.x - self.top_left.x + origin.x,
            y: corner.y - self.top_left.y + origin.y + self.heading_height(),
        };
        corners(self.lattice, cell).into_iter().map(placed).collect()
    }

    /// Each layer's number, from 1, if there are several.
    fn headings(&self) -> String {
        let heading = |&layer: &i32| {
            let Point { x, y } = self.origin(layer);
            let middle = x + (self.pitch().x - GAP_BETWEEN_LAYERS) / 2;
            text(Point { x: middle, y: y + LINE_HEIGHT / 2 - 2 }, &format!("{}", layer + 1))
        };
        self.numbers.iter().filter(|_| self.numbers.len() > 1).map(heading).collect()
    }

    /// The cells of `patch`, with faint lines between them, and their labels.
    fn body(&self, patch: &Patch) -> String {
        let mut path = String::new();
        let mut labels = String::new();
        for &cell in &patch.cells {
            let corners = self.corners(cell);
            let points: Vec<String> =
                corners.iter().map(|Point { x, y }| format!("{x} {y}")).collect();
            path += &format!("M{}z", points.join(" "));
            if !patch.label.is_empty() {
                labels += &text(centre(&corners), &patch.label);
            }
        }
        let [red, green, blue] = match patch.fill {
            Fill::Tinted(tint) => tint.rgb(),
            Fill::Blank | Fill::Optional => [255; 3],
            Fill::Shaded => [176; 3],
        };
        let title =
            patch.title.as_deref().map(|title| format!("<title>{}</title>", escaped(title)));
        format!(
            "<g>{}<path d=\"{path}\" fill=\"#{red:02x}{green:02x}{blue:02x}\" stroke=\"black\" \
             stroke-opacity=\"0.2\" stroke-width=\"0.6\"/>\n{labels}</g>\n",
            title.unwrap_or_default()
        )
    }

    /// The sides of `patch` that face out of it.
    fn outline(&self, patch: &Patch) -> String {
        let mut path = String::new();
        for &cell in &patch.cells {
            let corners = self.corners(cell);
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            for ((from, to), neighbour) in sides.zip(self.lattice.neighbours(cell)) {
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
}

/// An element that has `content` round its `middle`.
fn text(middle: Point, content: &str) -> String {
    format!(
        "<text x=\"{}\" y=\"{}\">{}</text>\n",
        middle.x,
        middle.y + BASELINE_DROP,
        escaped(content)
    )
}

/// `text` as the content of an element. Spaces replace the characters that XML forbids.
pub(super) fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    htmlize::escape_text(text.replace(is_forbidden, " ")).into_owned()
}
