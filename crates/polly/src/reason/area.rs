//! Compares the area of the pieces with that of the board.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::model::words::counted;
use crate::model::{Piece, Puzzle};

/// No choice of pieces has an area that the board takes.
#[derive(Clone, Debug)]
pub(super) struct Mismatch {
    /// From the cells that must be filled to all of them.
    board: RangeInclusive<usize>,
    /// The nearest areas that the pieces can have, on each side of that.
    below: Option<usize>,
    above: Option<usize>,
    /// Whether they have only one.
    is_fixed: bool,
}

impl Mismatch {
    pub fn find(puzzle: &Puzzle) -> Option<Self> {
        let board = puzzle.board.required().count()..=puzzle.board.size();
        let least_area = |piece: &Piece| piece.copies.least.saturating_mul(piece.size());
        let least = puzzle.pieces.iter().map(least_area).fold(0, usize::saturating_add);
        let is_fixed = puzzle.pieces.iter().all(|piece| piece.copies.is_exact());
        if least > *board.end() {
            return Some(Self { board, below: None, above: Some(least), is_fixed });
        }
        let areas = extra_areas(puzzle, board.end() - least).into_iter().map(|extra| least + extra);
        let (smaller, others): (Vec<usize>, Vec<usize>) =
            areas.partition(|area| area < board.start());
        let above = others.first().copied();
        let is_mismatch = above.is_none_or(|area| area > *board.end());
        is_mismatch.then(|| Self { board, below: smaller.last().copied(), above, is_fixed })
    }

    pub fn sentence(&self) -> String {
        let cells = |area: usize| counted(area, "cell");
        let pieces = match (self.below, self.above) {
            (Some(below), Some(above)) => {
                format!("can have {below} or {}, and no number between", cells(above))
            }
            (Some(area), None) | (None, Some(area)) if self.is_fixed => {
                format!("have {}", cells(area))
            }
            (Some(most), None) => format!("have at most {}", cells(most)),
            (None, least) => format!("have at least {}", cells(least.unwrap_or_default())),
        };
        let (required, all) = self.board.clone().into_inner();
        let board = match (self.below, self.above) {
            _ if required == all => format!("the board has {all}"),
            (Some(_), Some(_)) => format!("the board takes {required} to {all}"),
            (Some(_), None) => format!("the board has {required} that must be filled"),
            (None, _) => format!("the board has room for only {all}"),
        };
        format!("the pieces {pieces}, but {board}")
    }
}

/// In order, the areas that the copies which need not be used can add up to: all those up to `room`, and
/// the next if there is one.
fn extra_areas(puzzle: &Puzzle, room: usize) -> Vec<usize> {
    let mut spare_by_size: BTreeMap<usize, usize> = BTreeMap::new();
    for piece in puzzle.pieces.iter().filter(|piece| !piece.copies.is_exact()) {
        let spare = piece.copies.most.map_or(usize::MAX, |most| most - piece.copies.least);
        let total = spare_by_size.entry(piece.size()).or_default();
        *total = total.saturating_add(spare);
    }
    let end = room + spare_by_size.keys().last().copied().unwrap_or_default();
    // For each area that can be made, the fewest pieces of the latest size that make it.
    let mut fewest: Vec<Option<usize>> = vec![None; end + 1];
    fewest[0] = Some(0);
    for (size, spare) in spare_by_size {
        for area in 0..=end {
            if fewest[area].is_some() {
                fewest[area] = Some(0);
            } else if area >= size
                && let Some(used) = fewest[area - size]
                && used < spare
            {
                fewest[area] = Some(used + 1);
            }
        }
    }
    (0..=end).filter(|&area| fewest[area].is_some()).collect()
}
