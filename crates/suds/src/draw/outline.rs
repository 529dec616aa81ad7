//! The SVG path round groups of cells, such as boxes or cages.

use crate::model::{Cell, Geometry, Offset};

/// A cell's side in a grid's own units.
pub(super) const CELL: usize = 40;
const HALF_CELL: isize = CELL as isize / 2;

/// The edges of each group of cells, drawn `inset` inside it. A cell may be in no group.
pub(super) fn outline(
    geometry: Geometry,
    inset: isize,
    group_of: impl Fn(Cell) -> Option<usize>,
) -> String {
    let mut path = String::new();
    for cell in geometry.cells() {
        let Some(group) = group_of(cell) else { continue };
        let is_joined = |offset| geometry.step(cell, offset).and_then(&group_of) == Some(group);
        // How far an edge runs from its middle. It stops short at an outer corner, and runs on at
        // an inner one.
        let reach = |side: Offset, along: Offset| {
            if !is_joined(along) {
                HALF_CELL - inset
            } else if is_joined(along + side) {
                HALF_CELL + inset
            } else {
                HALF_CELL
            }
        };
        let centre_x = (geometry.column_of(cell) * CELL) as isize + HALF_CELL;
        let centre_y = (geometry.row_of(cell) * CELL) as isize + HALF_CELL;
        for side in Offset::SIDES.into_iter().filter(|&side| !is_joined(side)) {
            let middle_x = centre_x + side.right * (HALF_CELL - inset);
            let middle_y = centre_y + side.down * (HALF_CELL - inset);
            let along = Offset { down: side.right, right: side.down };
            for (command, direction) in [('M', along), ('L', -along)] {
                let length = reach(side, direction);
                let x = middle_x + direction.right * length;
                let y = middle_y + direction.down * length;
                path += &format!("{command}{x} {y}");
            }
        }
    }
    path
}
