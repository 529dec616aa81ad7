//! Suggests weights for a colouring, with the plainest first.
//!
//! A certificate's own weights are sure to suit the matrix, but can look like noise. A pattern that a
//! person would think of often makes the same argument, so those are tried before it.

use std::collections::{BTreeMap, BTreeSet};

use dlx_core::Certificate;

use super::colouring::Colouring;
use crate::encode::Cover;
use crate::lattice::{Cell, Step};
use crate::model::{Board, Need};

/// The longest repeat of a familiar pattern. It is that of the stripes for a straight hexomino.
const LONGEST_PERIOD: i32 = 6;
/// A certificate with more different weights than this is not split into its colours, since each
/// costs two more readings of the matrix.
const MOST_COLOURS: usize = 8;

/// The ways that stripes may run, each by the direction across them.
const ACROSS: [Step; 5] = [
    Step { layers: 1, rows: 1, columns: 1 },
    Step { layers: 0, rows: 0, columns: 1 },
    Step { layers: 0, rows: 1, columns: 0 },
    Step { layers: 1, rows: 0, columns: 0 },
    Step { layers: 1, rows: -1, columns: 1 },
];

/// A rule that shades some cells.
#[derive(Clone, Copy)]
enum Pattern {
    /// Every so many diagonals, columns, rows or layers. Every other diagonal is a chessboard.
    Stripes { across: Step, period: i32, phase: i32 },
    /// A chessboard whose squares have this side.
    Blocks { side: i32, phase: i32 },
    /// One cell of each block that has this side.
    Dots { side: i32, phase: i32 },
}

impl Pattern {
    fn all() -> impl Iterator<Item = Self> {
        (2..=LONGEST_PERIOD).flat_map(|period| {
            let stripes = ACROSS.into_iter().flat_map(move |across| {
                (0..period).map(move |phase| Self::Stripes { across, period, phase })
            });
            let blocks = (0..2).map(move |phase| Self::Blocks { side: period, phase });
            stripes
                .chain(blocks)
                .chain((0..period).map(move |phase| Self::Dots { side: period, phase }))
        })
    }

    fn shades(self, Cell { layer, row, column }: Cell, is_flat: bool) -> bool {
        match self {
            Self::Stripes { across, period, phase } => {
                let distance = across.layers * layer + across.rows * row + across.columns * column;
                distance.rem_euclid(period) == phase
            }
            Self::Blocks { side, phase } => {
                (layer / side + row / side + column / side) % 2 == phase
            }
            Self::Dots { side, phase } => {
                row % side == phase && column % side == phase && (is_flat || layer % side == phase)
            }
        }
    }
}

/// The weights of chessboards, stripes and the like.
pub(super) fn familiar(board: &Board) -> impl Iterator<Item = Vec<i64>> {
    let is_flat = board.frame().layers == 1;
    let shading = move |pattern: Pattern| {
        board.ids().map(|id| pattern.shades(board.cell(id), is_flat)).collect()
    };
    Pattern::all().map(shading).flat_map(|shaded| of_shading(board, shaded))
}

/// Each colour of `certificate` alone, and then all its weights.
pub(super) fn of_certificate(cover: &Cover<'_>, certificate: &Certificate) -> Vec<Vec<i64>> {
    let board = &cover.puzzle.board;
    // The other columns are those of pieces, whose shares follow from the cells'.
    let by_column: BTreeMap<usize, i64> = certificate.weights.iter().copied().collect();
    let weight_of = |cell| {
        let weight = by_column.get(&cover.column_of(cell)).copied().unwrap_or(0);
        weight.checked_rem_euclid(certificate.modulus as i64).unwrap_or(weight)
    };
    let weights: Vec<i64> = board.ids().map(weight_of).collect();
    let colours: BTreeSet<i64> = weights.iter().copied().collect();
    let mut suggestions = Vec::new();
    if colours.len() <= MOST_COLOURS {
        for &colour in colours.iter().rev() {
            suggestions.extend(of_shading(board, weights.iter().map(|&it| it == colour).collect()));
        }
    }
    if colours.iter().all(|weight| weight.unsigned_abs() <= Colouring::MAX_WEIGHT as u64) {
        // Weights down to -1 may read as two colours. Lower ones are easier to add once they are raised.
        if let Some(lowest) = colours.first().filter(|&&lowest| lowest < -1) {
            suggestions.push(weights.iter().map(|weight| weight - lowest).collect());
        }
        suggestions.push(weights);
    }
    suggestions
}

/// Two ways to count: shaded cells against the others, and shaded cells that must be filled alone.
fn of_shading(board: &Board, shaded: Vec<bool>) -> Vec<Vec<i64>> {
    if !shaded.contains(&true) {
        return Vec::new();
    }
    let against = shaded.iter().map(|&is_shaded| if is_shaded { 1 } else { -1 });
    let alone =
        board.ids().map(|id| i64::from(shaded[id.index()] && board.need(id) == Need::Required));
    vec![against.collect(), alone.collect()]
}
