//! Where each layer of a figure stands.

use std::collections::BTreeSet;

use super::geometry::{Point, corners};
use super::markup::{LINE_HEIGHT, PAGE_WIDTH, text, text_width};
use crate::lattice::{Cell, Lattice};

/// Room for the outer half of an outline, and some air.
const BORDER: i32 = 4;
/// It is less than the gap between two figures, so that each one's layers are seen to belong together.
const GAP_BETWEEN_LAYERS: i32 = 8;

/// Side by side, in as many rows as the page needs.
pub(super) struct Layers {
    pub lattice: Lattice,
    /// Those that have a cell, in order.
    numbers: Vec<i32>,
    /// The corners of the least rectangle that holds every layer's cells.
    top_left: Point,
    bottom_right: Point,
}

impl Layers {
    pub fn new(lattice: Lattice, cells: &[Cell]) -> Self {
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

    pub fn size(&self) -> Point {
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

    pub fn corners(&self, cell: Cell) -> Vec<Point> {
        let origin = self.origin(cell.layer);
        let placed = |corner: Point| Point {
            x: corner.x - self.top_left.x + origin.x,
            y: corner.y - self.top_left.y + origin.y + self.heading_height(),
        };
        corners(self.lattice, cell).into_iter().map(placed).collect()
    }

    /// If there are several layers, each one's number, and a grey ground that shows how they line up.
    pub fn backdrop(&self) -> String {
        if self.numbers.len() == 1 {
            return String::new();
        }
        let width = self.bottom_right.x - self.top_left.x;
        let height = self.bottom_right.y - self.top_left.y;
        let word = if text_width("layer 1") <= width + GAP_BETWEEN_LAYERS { "layer " } else { "" };
        let of_layer = |&layer: &i32| {
            let Point { x, y } = self.origin(layer);
            let heading = text(
                Point { x: x + width / 2, y: y + LINE_HEIGHT / 2 },
                &format!("{word}{}", layer + 1),
            );
            let top = y + self.heading_height();
            format!(
                "<rect x=\"{x}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"#eee\"/>\n{heading}"
            )
        };
        self.numbers.iter().map(of_layer).collect()
    }
}
