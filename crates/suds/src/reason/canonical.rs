//! Numbers a position's rows and columns by its structure alone.
//!
//! The length of a supposition depends on the order in which its consequences are drawn. In this order
//! it is the same for any relabelling, mirror image or shuffle of a puzzle, under any variant.
//!
//! Each row and column is hashed from its neighbours' hashes, round after round (colour refinement).
//! Rows that stay alike are symmetric, so any one of them is singled out and the rounds go on.

use super::position::Position;
use super::submatrix::{ColumnKind, Submatrix};

const ROUNDS: usize = 6;

pub(super) fn renumbered<'r>(position: &Position<'r>) -> Submatrix<'r> {
    let (matrix, rules) = (position.matrix, position.matrix.rules);
    let mut rows: Vec<(u64, usize)> =
        position.live.iter().map(|row| (0, matrix.rows[row].id)).collect();
    let mut columns: Vec<u64> = (0..rules.columns())
        .map(|id| mix(ColumnKind::of(rules.constraint(id)) as u64 + 1))
        .collect();
    loop {
        for _ in 0..ROUNDS {
            for (hash, id) in &mut rows {
                *hash = mix(rules.rows()[*id]
                    .iter()
                    .fold(*hash, |sum, &column| sum.wrapping_add(mix(columns[column]))));
            }
            for &(hash, id) in &rows {
                rules.rows()[id]
                    .iter()
                    .for_each(|&column| columns[column] = columns[column].wrapping_add(hash));
            }
        }
        rows.sort_unstable();
        let Some(tie) = rows.windows(2).position(|pair| pair[0].0 == pair[1].0) else { break };
        rows[tie].0 ^= 1;
    }
    let mut open: Vec<usize> =
        position.open().map(|(column, _)| matrix.columns[column].id).collect();
    open.sort_by_key(|&id| columns[id]);
    Submatrix::new(rules, &rows.iter().map(|&(_, id)| id).collect::<Vec<_>>(), &open)
}

fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
