//! Wings: a cell with two candidates, beside cells of one house that have one digit more than cells.
//!
//! If the first cell is X, the others lose X and need all their other digits, Z among them. If not, it
//! is Z itself. Either way one of these cells is Z.

use super::subsets::subsets;
use crate::reason::bit_set::ones;
use crate::reason::deduction::{Findings, Reason};
use crate::reason::position::Position;
use crate::rules::{Digit, bit};

/// Wings of `count` cells in all.
pub fn wings(position: &Position<'_>, count: usize, found: &mut Findings) {
    let (matrix, candidates) = (position.matrix, position.candidates());
    let pairs: Vec<usize> =
        (0..candidates.len()).filter(|&cell| candidates[cell].count_ones() == 2).collect();
    for (house, cells) in matrix.rules.houses.iter().map(|house| &house.cells).enumerate() {
        let masks: Vec<u32> = cells.iter().map(|&cell| candidates[cell]).collect();
        subsets(&masks, count - 1, count, &mut |chosen, digits| {
            let members = || ones(chosen).map(|index| cells[index]);
            let rows_of = |digit: Digit| {
                members()
                    .filter(|&cell| candidates[cell] & bit(digit) != 0)
                    .map(|cell| matrix.row(cell, digit))
                    .collect::<smallvec::SmallVec<[_; 6]>>()
            };
            for &cell in pairs.iter().filter(|&&cell| {
                candidates[cell] & !digits == 0 && members().all(|other| other != cell)
            }) {
                let (low, high) = (
                    candidates[cell].trailing_zeros() as Digit + 1,
                    candidates[cell].ilog2() as Digit + 1,
                );
                for (x, z) in [(low, high), (high, low)] {
                    let (trigger, other) = (matrix.row(cell, x), matrix.row(cell, z));
                    if !members().all(|cell| {
                        candidates[cell] & bit(x) == 0
                            || matrix.conflicts[trigger].contains(matrix.row(cell, x))
                    }) {
                        continue;
                    }
                    let (technique, rating) = match count {
                        3 if members().all(|cell| candidates[cell] != digits) => ("XY-wing", 42),
                        3 => ("XYZ-wing", 44),
                        4 => ("WXYZ-wing", 55),
                        5 => ("VWXYZ-wing", 63),
                        _ => ("UVWXYZ-wing", 66),
                    };
                    let out = position.seen_by(rows_of(z).into_iter().chain([other]));
                    let reason = || Reason::Wing {
                        trigger,
                        other,
                        house,
                        cells: members().map(|cell| matrix.column(cell)).collect(),
                    };
                    found.remove(technique, rating, out, reason);
                }
            }
        });
    }
}
