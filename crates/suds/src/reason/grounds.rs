//! What a step from a clue rests on.
//!
//! It seldom needs all that has been ruled out in the clue's cells. So candidates are put back, as
//! long as the step still follows, and the steps that removed those may then be left out.

use super::clue::{Clue, Domains};
use super::position::Position;
use super::submatrix::{RowSet, Submatrix};
use crate::model::Digits;

/// About a house of a 9×9 grid and a little more, which is as long as most lines are.
const MOST_CELLS_TO_TAKE_APART: usize = 12;

/// A clue's cells as a step finds them, or with more candidates than that.
pub(super) struct Grounds<'m> {
    matrix: &'m Submatrix<'m>,
    pub clue: &'m Clue,
    /// For each place.
    is_filled: Vec<bool>,
    pub domains: Domains,
}

impl<'m> Grounds<'m> {
    pub fn new(position: &Position<'m>, clue: &'m Clue) -> Self {
        let is_filled =
            clue.cells.iter().map(|cell| position.cells[cell.index()].is_filled).collect();
        Self { matrix: position.matrix, clue, is_filled, domains: position.domains(clue) }
    }

    /// Puts back those of `rows` in open cells that leave it true that the step `follows`.
    pub fn loosen(&mut self, rows: &RowSet, follows: &impl Fn(&Domains) -> bool) {
        let missing = self.missing(rows);
        let mut all = self.domains.clone();
        for (digits, &more) in all.iter_mut().zip(&missing) {
            *digits |= more;
        }
        if all == self.domains || follows(&all) {
            self.domains = all;
            return;
        }
        // Whole cells come first, so that the step rests on few of them.
        let mut partly_needed = Vec::new();
        for (place, &digits) in missing.iter().enumerate() {
            if digits.is_empty() {
                continue;
            }
            let was_put_back = self.put_back(place, digits, follows);
            if !was_put_back && digits.len() > 1 {
                partly_needed.push(place);
            }
        }
        // Each try looks at every cell, so those of a long line are not taken apart.
        if missing.len() > MOST_CELLS_TO_TAKE_APART {
            return;
        }
        for place in partly_needed {
            for digit in missing[place].iter() {
                self.put_back(place, Digits::only(digit), follows);
            }
        }
    }

    /// The rows that the step takes to be settled: that of each filled cell, and those that the
    /// open cells lack.
    pub fn needs(&self) -> RowSet {
        let matrix = self.matrix;
        let mut needs = matrix.row_set([]);
        for (place, &cell) in self.clue.cells.iter().enumerate() {
            let digits = self.domains[place];
            let settled =
                if self.is_filled[place] { digits } else { matrix.geometry().digits() - digits };
            needs.extend(settled.iter().filter_map(|digit| matrix.find_row(cell, digit)));
        }
        needs
    }

    /// For each place, the digits of `rows` that could be put back.
    fn missing(&self, rows: &RowSet) -> Domains {
        let matrix = self.matrix;
        let missing_at = |place: usize| {
            if self.is_filled[place] {
                return Digits::NONE;
            }
            let row_for = |digit| matrix.find_row(self.clue.cells[place], digit);
            let is_wanted = |&digit: &_| row_for(digit).is_some_and(|row| rows.contains(row));
            let absent = matrix.geometry().digits() - self.domains[place];
            absent.iter().filter(is_wanted).collect()
        };
        (0..self.domains.len()).map(missing_at).collect()
    }

    /// Gives a place these digits again, if the step still follows. Says whether it did.
    fn put_back(
        &mut self,
        place: usize,
        digits: Digits,
        follows: &impl Fn(&Domains) -> bool,
    ) -> bool {
        let mut looser = self.domains.clone();
        looser[place] |= digits;
        let still_follows = follows(&looser);
        if still_follows {
            self.domains = looser;
        }
        still_follows
    }
}
