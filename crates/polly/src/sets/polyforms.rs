//! Enumerates the connected shapes of a size, by adding a cell to those of the size before.

use std::collections::BTreeSet;

use crate::lattice::{Cell, Frame, Lattice, Shape};

/// Every connected shape of `size` cells, in canonical form and in order. Those that a rotation takes to
/// each other count as one, and mirror images as two.
pub(super) fn one_sided(lattice: Lattice, size: usize) -> Vec<Shape> {
    let mut shapes = BTreeSet::from([Shape::new(lattice, [Cell::flat(0, 0)])]);
    for _ in 1..size {
        let larger: BTreeSet<Shape> =
            shapes.iter().flat_map(|shape| grown(lattice, shape)).collect();
        shapes = larger.iter().map(|shape| shape.canonical(lattice, false)).collect();
    }
    shapes.into_iter().collect()
}

/// `shape` with one more cell, in every way.
fn grown(lattice: Lattice, shape: &Shape) -> impl Iterator<Item = Shape> {
    let cells = shape.cells();
    let beside = cells.iter().flat_map(move |&cell| lattice.neighbours(cell));
    let outside = beside.filter(|cell| !cells.contains(cell));
    outside.map(move |new| Shape::new(lattice, cells.iter().copied().chain([new])))
}

pub(super) fn is_box(lattice: Lattice, shape: &Shape) -> bool {
    Frame::around(shape.in_corner(lattice)).places() == shape.size()
}
