//! Orders the columns by their distances from two far-flung ones, the *landmarks*.
//!
//! Two columns are one step apart if a row has both. The columns that are equally much nearer to one
//! landmark than to the other lie across the problem: on a board with a landmark at each end of one
//! side, they make a straight line. A greedy order seldom finds that, since it grows from a corner.

use std::collections::VecDeque;

use typed_index_collections::{TiVec, ti_vec};

use crate::matrix::{Compact, LocalColumn};

/// That of a column in another component.
const UNREACHED: i64 = u32::MAX as i64;

/// Four walks through the matrix, each of which meets every 1 twice.
pub(super) const LOOKS_PER_ONE: usize = 8;

/// All the columns, in order from the one farthest from `first` to the one farthest from `second`.
pub(super) fn between_landmarks(
    compact: &Compact,
    first: LocalColumn,
    second: LocalColumn,
) -> Vec<LocalColumn> {
    let from_start = Walk::new(compact, Walk::new(compact, first).farthest).distances;
    let from_end = Walk::new(compact, Walk::new(compact, second).farthest).distances;
    let mut columns: Vec<LocalColumn> = compact.bounds.keys().collect();
    columns.sort_by_key(|&column| {
        let is_elsewhere = from_start[column] == UNREACHED;
        (is_elsewhere, from_start[column] - from_end[column], from_start[column])
    });
    columns
}

/// A breadth-first walk from one column.
struct Walk {
    distances: TiVec<LocalColumn, i64>,
    farthest: LocalColumn,
}

impl Walk {
    fn new(compact: &Compact, origin: LocalColumn) -> Self {
        let mut distances = ti_vec![UNREACHED; compact.bounds.len()];
        let mut is_crossed = ti_vec![false; compact.rows.len()];
        let mut queue = VecDeque::from([origin]);
        let mut farthest = origin;
        distances[origin] = 0;
        while let Some(column) = queue.pop_front() {
            farthest = column;
            for &row in &compact.members[column] {
                if is_crossed[row] {
                    continue;
                }
                is_crossed[row] = true;
                for cell in &compact.cells[row] {
                    if distances[cell.column] == UNREACHED {
                        distances[cell.column] = distances[column] + 1;
                        queue.push_back(cell.column);
                    }
                }
            }
        }
        Self { distances, farthest }
    }
}
