//! Numbers a position's rows and columns by its structure alone.
//!
//! The length of a supposition depends on the order in which its consequences are drawn. In this
//! order it is the same for any relabelling, mirror image or shuffle of a puzzle that its rules
//! allow. Only the matrix is looked at, so nothing here takes the rules to treat digits alike. Clues
//! are not, so those of a variant may still be drawn on in another order.
//!
//! Each row and column is hashed from its neighbours' hashes, round after round (colour
//! refinement). Rows that stay alike are symmetric, so any one of them is singled out and the
//! rounds go on.

use super::position::{CellState, Position};
use super::submatrix::{ColumnKind, Submatrix};
use crate::encode::{ColumnId, Encoding, RowId};
use crate::model::BLANK;

/// The rounds before rows with equal hashes are taken to be symmetric. Each round takes in the
/// structure one step further from a row, and costs a pass over the matrix.
const ROUNDS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HashedRow {
    hash: u64,
    id: RowId,
}

pub(super) fn renumbered<'m>(position: &Position<'m>) -> Submatrix<'m> {
    let matrix = position.matrix;
    let encoding = matrix.encoding;
    let unhashed = |row| HashedRow { hash: 0, id: matrix.row_id(row) };
    let mut rows: Vec<HashedRow> = position.live.iter().map(unhashed).collect();
    let hash_of_kind = |id| mix(ColumnKind::of(encoding.requirement(ColumnId(id))) as u64 + 1);
    let mut column_hashes: Vec<u64> = (0..encoding.column_count()).map(hash_of_kind).collect();
    loop {
        for _ in 0..ROUNDS {
            refine(encoding, &mut rows, &mut column_hashes);
        }
        rows.sort_unstable();
        let tie = rows.windows(2).position(|pair| pair[0].hash == pair[1].hash);
        let Some(tie) = tie else { break };
        rows[tie].hash ^= 1;
    }
    let rows: Vec<RowId> = rows.iter().map(|row| row.id).collect();
    let mut columns: Vec<ColumnId> =
        position.open_columns().map(|column| matrix.column_id(column)).collect();
    columns.sort_by_key(|id| column_hashes[id.index()]);
    let digit = |state: &CellState| if state.is_filled { state.digits.lowest() } else { BLANK };
    matrix.part(&rows, &columns, position.cells.iter().map(digit).collect())
}

/// One round. Hashes are added, so that the order of the neighbours does not matter.
fn refine(encoding: Encoding<'_>, rows: &mut [HashedRow], column_hashes: &mut [u64]) {
    for row in rows.iter_mut() {
        let neighbours = encoding.columns_of(row.id).map(|id| mix(column_hashes[id.index()]));
        row.hash = mix(neighbours.fold(row.hash, u64::wrapping_add));
    }
    for row in rows.iter() {
        for column in encoding.columns_of(row.id) {
            let hash = &mut column_hashes[column.index()];
            *hash = hash.wrapping_add(row.hash);
        }
    }
}

/// A folded multiply. It is written here because a rating must be the same on every machine.
fn mix(value: u64) -> u64 {
    /// Keeps 0 from hashing to 0.
    const SEED: u64 = 0x2545_f491_4f6c_dd1d;
    /// 2^64 over the golden ratio.
    const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(value ^ SEED) * MULTIPLIER;
    (product >> 64) as u64 ^ product as u64
}
