//! The rectangles that [`deadly`](super::deadly) does not find: hidden ones, unique ones of types 5
//! and 6, and those that have lost some of their own candidates to earlier steps.
//!
//! A lost candidate is still one that the puzzle allows, so the swap would still be a solution.
//! That is not so of one that a pencil mark forbids, which is not in the matrix at all.

use super::deadly::{Guarded, is_deadly};
use crate::model::{Cell, Digit, Digits, PerCell};
use crate::reason::deduction::{Escape, Reason, Single};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::{Rating, Tenths};
use crate::reason::submatrix::{ColumnKind, Row, RowSet};

const UNIQUE: Rating = Rating::new("unique rectangle", 47);
const HIDDEN: Rating = Rating::new("hidden rectangle", 48);
/// A rectangle that has lost candidates is hard to see, so it waits for fish and short chains.
const FOR_LOST_CANDIDATES: Tenths = 12;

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
        let is_whole = self.pattern.is_subset(&self.position.live);
        let surcharge = if is_whole { 0 } else { FOR_LOST_CANDIDATES };
        let guarded = Guarded::new(self.position, self.candidates, &self.pattern);
        guarded.report(UNIQUE.plus(surcharge), findings);

        let has_guards = self.corners.map(|cell| self.candidates[cell] != self.pair);
        let is_type_6 = has_guards == [false, true, false, true];
        let rating = if is_type_6 { UNIQUE } else { HIDDEN }.plus(surcharge);
        for half in self.halves() {
            for corner in (0..half.len()).filter(|&corner| has_guards[corner]) {
                let target = half[corner];
                let by_links_on = |digit| self.completion(target, &half, digit);
                let Some(singles) = self.pair.iter().find_map(by_links_on) else { continue };
                let out = self.position.matrix.row_set([target]);
                findings.add_removal(rating, out, || Reason::Deadly {
                    pattern: self.pattern.clone(),
                    guards: guarded.guards.clone(),
                    escape: Escape::Completion(singles),
                });
            }
        }
    }

    /// The ways that are left to fill the corners with the pair.
    fn halves(&self) -> impl Iterator<Item = [Row; 4]> {
        let Position { matrix, live, .. } = self.position;
        let x = self.pair.lowest();
        let y = self.pair.highest();
        let rows = |digits: [Digit; 4]| {
            std::array::from_fn(|corner| matrix.row(self.corners[corner], digits[corner]))
        };
        let halves = [[x, y, x, y], [y, x, y, x]].map(rows);
        halves.into_iter().filter(|half: &[Row; 4]| half.iter().all(|&row| live.contains(row)))
    }

    /// The singles by which `supposed` brings in the rest of one `half` of the pattern. As in the
    /// patterns that players know, those that are hidden all have one `digit`.
    fn completion(&self, supposed: Row, half: &[Row; 4], digit: Digit) -> Option<Vec<Single>> {
        let matrix = self.position.matrix;
        let mut position = self.position.clone();
        position.place(supposed);
        let mut singles = Vec::new();
        while singles.len() + 1 < half.len() {
            let as_single = |row: Row| {
                let may_be_hidden = matrix.digit(row) == Some(digit);
                let counts = |&column: &_| may_be_hidden || matrix.kind(column) == ColumnKind::Cell;
                let mut columns = matrix.columns_of(row).filter(counts);
                Some(Single { column: columns.find(|&column| position.size(column) == 1)?, row })
            };
            let open = half.iter().filter(|&&row| position.live.contains(row));
            let single = open.copied().find_map(as_single)?;
            position.place(single.row);
            singles.push(single);
        }
        Some(singles)
    }
}
