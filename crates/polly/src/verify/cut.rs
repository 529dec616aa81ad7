//! Parts the copies of a piece where a picture gives them one character, though they touch.
//!
//! Such a picture shows a packing only if there is just one way to part them.

use std::collections::BTreeSet;

use crate::lattice::{Cell, Lattice, Shape, Step};

/// The cells that may be looked at for one answer, which takes about a tenth of a second. To go on would
/// be to solve the puzzle for its player.
pub(super) const MOST_STEPS: usize = 2_000_000;

pub(super) enum Cut {
    Impossible,
    Unique(Vec<Vec<Cell>>),
    /// There are several ways, or the steps ran out.
    Unclear,
}

/// Cuts `cells` into `shapes`, each any number of times. It backtracks at the first cell that is left.
pub(super) fn cut(lattice: Lattice, cells: &[Cell], shapes: &[&Shape], steps: &mut usize) -> Cut {
    let mut left: BTreeSet<Cell> = cells.iter().copied().collect();
    // Each part so far, with the index of its shape.
    let mut parts: Vec<(usize, Vec<Cell>)> = Vec::new();
    let mut next_shape = 0;
    let mut found = Cut::Impossible;
    loop {
        match (left.first(), shapes.get(next_shape)) {
            (Some(&first), Some(shape)) => {
                let Some(steps_left) = steps.checked_sub(shape.size()) else { return Cut::Unclear };
                *steps = steps_left;
                if let Some(part) = take(lattice, shape, first, &mut left) {
                    parts.push((next_shape, part));
                    next_shape = 0;
                } else {
                    next_shape += 1;
                }
                continue;
            }
            (Some(_), None) => {}
            (None, _) if matches!(found, Cut::Unique(_)) => return Cut::Unclear,
            (None, _) => found = Cut::Unique(parts.iter().map(|(_, part)| part.clone()).collect()),
        }
        let Some((last_shape, part)) = parts.pop() else { return found };
        left.extend(part);
        next_shape = last_shape + 1;
    }
}

/// Takes out of `left` the cells of `shape` from `first` on, if they are all there.
fn take(
    lattice: Lattice,
    shape: &Shape,
    first: Cell,
    left: &mut BTreeSet<Cell>,
) -> Option<Vec<Cell>> {
    let anchor = shape.cells()[0];
    let part = shape.cells().iter().map(|&cell| cell + Step::between(anchor, first));
    let faces_alike = lattice.points_down(anchor) == lattice.points_down(first);
    let fits = faces_alike && part.clone().all(|cell| left.contains(&cell));
    if !fits {
        return None;
    }
    let part: Vec<Cell> = part.collect();
    for cell in &part {
        left.remove(cell);
    }
    Some(part)
}
