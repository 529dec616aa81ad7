//! The rectangles that [`deadly`](super::deadly) does not find: hidden ones, unique ones of types 5
//! and 6, and those that have lost some of their own candidates to earlier steps.
//!
//! A lost candidate is still one that the puzzle allows, so the swap would still be a solution.
//! That is not so of one that a pencil mark forbids, which is not in the matrix at all.

use super::deadly::{Guarded, is_deadly};
use crate::model::{Cell, Digits, PerCell};
use crate::reason::deduction::{Escape, Reason, Single};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{Row, RowSet};

const UNIQUE: Rating = Rating::new("unique rectangle", 47);
const HIDDEN: Rating = Rating::new("hidden rectangle", 48);

/// A deadly pattern in four cells.
struct Rectangle<'a> {
    position: &'a Position<'a>,
    candidates: &'a PerCell<Digits>,
    /// In order round the rectangle, from one that has no guards.
    corners: [Cell; 4],
    pair: Digits,
    pattern: RowSet,
}

pub fn find(position: &Position<'_>, findings: &mut Findings) {
    let geometry = position.matrix.geometry();
    let candidates = &position.candidates();
    for (cell, &pair) in candidates.iter().filter(|(_, digits)| digits.len() == 2) {
        let row = geometry.row_of(cell);
        let column = geometry.column_of(cell);
        for opposite in geometry.cells() {
            let other_row = geometry.row_of(opposite);
            let other_column = geometry.column_of(opposite);
            if other_row == row || other_column == column {
                continue;
            }
            let beside = geometry.cell(row, other_column);
            let below = geometry.cell(other_row, column);
            let corners = [cell, beside, opposite, below];
            if let Some(rectangle) = Rectangle::new(position, candidates, corners, pair) {
                rectangle.report(findings);
            }
        }
    }
}

impl<'a> Rectangle<'a> {
    fn new(
        position: &'a Position<'a>,
        candidates: &'a PerCell<Digits>,
        corners: [Cell; 4],
        pair: Digits,
    ) -> Option<Self> {
        let matrix = position.matrix;
        if corners.iter().any(|&cell| (candidates[cell] & pair).is_empty()) {
            return None;
        }
        let mut pattern = matrix.row_set([]);
        for cell in corners {
            for digit in pair.iter() {
                // A digit that is already placed in a house shows at sight that there is no danger.
                pattern.insert(matrix.find_row(cell, digit).filter(|&row| position.is_open(row))?);
            }
        }
        is_deadly(matrix, &pattern).then_some(Self { position, candidates, corners, pair, pattern })
    }

    fn report(&self, findings: &mut Findings) {
        let guarded = Guarded::new(self.position, self.candidates, &self.pattern);
        guarded.report(UNIQUE, findings);

        let has_no_guards = |corner: usize| self.candidates[self.corners[corner]] == self.pair;
        let [x, y] = [self.pair.lowest(), self.pair.highest()];
        for digits in [[x, y, x, y], [y, x, y, x]] {
            let row =
                |corner: usize| self.position.matrix.row(self.corners[corner], digits[corner]);
            let half = [0, 1, 2, 3].map(row);
            for corner in (0..half.len()).filter(|&corner| !has_no_guards(corner)) {
                let Some(moves) = self.completion(half[corner], &half) else { continue };
                let is_type_6 = has_no_guards(2) && !has_no_guards(1) && !has_no_guards(3);
                let rating = if is_type_6 { UNIQUE } else { HIDDEN };
                let out = self.position.matrix.row_set([half[corner]]);
                findings.add_removal(rating, out, || Reason::Deadly {
                    pattern: self.pattern.clone(),
                    guards: guarded.guards.clone(),
                    escape: Escape::Completion(moves),
                });
            }
        }
    }

    /// The singles by which `supposed` brings in the rest of one `half` of the pattern.
    fn completion(&self, supposed: Row, half: &[Row; 4]) -> Option<Vec<Single>> {
        if !half.iter().all(|&row| self.position.live.contains(row)) {
            return None;
        }
        let mut position = self.position.clone();
        position.place(supposed);
        let mut moves = Vec::new();
        while moves.len() + 1 < half.len() {
            let as_single = |row: Row| {
                let mut columns = position.matrix.columns_of(row);
                Some(Single { column: columns.find(|&column| position.size(column) == 1)?, row })
            };
            let open = half.iter().filter(|&&row| position.live.contains(row));
            let single = open.copied().find_map(as_single)?;
            position.place(single.row);
            moves.push(single);
        }
        Some(moves)
    }
}
