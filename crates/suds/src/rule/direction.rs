//! The ways that a clue outside the grid can look, and the words for them.

use crate::model::{Cell, Geometry, Offset};

/// A row or a column is named by the side that it is seen from.
pub(crate) const SIDES: [(&str, Offset); 4] = [
    ("left", Offset { down: 0, right: 1 }),
    ("right", Offset { down: 0, right: -1 }),
    ("top", Offset { down: 1, right: 0 }),
    ("bottom", Offset { down: -1, right: 0 }),
];

/// A diagonal is named by the way that it goes.
pub(crate) const DIAGONALS: [(&str, Offset); 4] = [
    ("UL", Offset { down: -1, right: -1 }),
    ("UR", Offset { down: -1, right: 1 }),
    ("DL", Offset { down: 1, right: -1 }),
    ("DR", Offset { down: 1, right: 1 }),
];

pub(crate) fn word_for(direction: Offset) -> &'static str {
    let found = SIDES.iter().chain(&DIAGONALS).find(|(_, offset)| *offset == direction);
    found.expect("a clue looks along a row, a column or a diagonal").0
}

/// The first cell that is seen along the row or column with this index, from 0.
pub(super) fn first_seen(geometry: Geometry, direction: Offset, index: usize) -> Cell {
    let looks_back = direction.down < 0 || direction.right < 0;
    let edge = if looks_back { geometry.size - 1 } else { 0 };
    if direction.down == 0 { geometry.cell(index, edge) } else { geometry.cell(edge, index) }
}

/// The number, from 1, of the row or column that goes through `cell` in `direction`.
pub(super) fn line_number(geometry: Geometry, cell: Cell, direction: Offset) -> usize {
    1 + if direction.down == 0 { geometry.row_of(cell) } else { geometry.column_of(cell) }
}
