//! Wings: a cell with two candidates, beside cells of one house that have one digit more than
//! cells.
//!
//! If the first cell is X, the others lose X and need all their other digits, Z among them. If not,
//! it is Z itself. Either way one of these cells is Z. The cells in the house are what solvers call
//! an almost locked set.

use super::selection::{Selection, for_each_selection};
use crate::model::{Cell, Digit, Digits, PerCell};
use crate::reason::deduction::{Reason, Wing};
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{Column, Row};

/// Cells of one house that have one digit more than cells.
struct AlmostLockedSet<'a> {
    position: &'a Position<'a>,
    candidates: &'a PerCell<Digits>,
    house: usize,
    house_cells: &'a [Cell],
    selection: Selection,
}

/// Wings of `size` cells in all.
pub fn find(position: &Position<'_>, size: usize, findings: &mut Findings) {
    let constraints = position.matrix.constraints();
    let candidates = &position.candidates();
    let is_bivalue = |&cell: &Cell| candidates[cell].len() == 2;
    let bivalue_cells: Vec<Cell> = constraints.geometry.cells().filter(is_bivalue).collect();
    for house in 0..constraints.houses.len() {
        let house_cells = &constraints.houses[house].cells;
        let masks: Vec<u32> = house_cells.iter().map(|&cell| candidates[cell].bits()).collect();
        for_each_selection(&masks, size - 1, size, &mut |selection| {
            let set = AlmostLockedSet { position, candidates, house, house_cells, selection };
            for &cell in &bivalue_cells {
                let pair = candidates[cell];
                if pair.is_subset(selection.digits()) && set.cells().all(|other| other != cell) {
                    set.try_wing(cell, pair.lowest(), pair.highest(), findings);
                    set.try_wing(cell, pair.highest(), pair.lowest(), findings);
                }
            }
        });
    }
}

impl AlmostLockedSet<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.selection.cells(self.house_cells)
    }

    fn rows_with(&self, digit: Digit) -> impl Iterator<Item = Row> {
        let holders = self.cells().filter(move |&cell| self.candidates[cell].contains(digit));
        holders.map(move |cell| self.position.matrix.row(cell, digit))
    }

    /// Adds the wing with `cell`, which holds `x` or `z`, if its `x` sees every `x` of this set.
    fn try_wing(&self, cell: Cell, x: Digit, z: Digit, findings: &mut Findings) {
        let matrix = self.position.matrix;
        let trigger = matrix.row(cell, x);
        if !self.rows_with(x).all(|row| matrix.conflicts(trigger).contains(row)) {
            return;
        }
        let other = matrix.row(cell, z);
        let out = self.position.seen_by(self.rows_with(z).chain([other]));
        findings.add_removal(self.rating(), out, || {
            let cells = self.cells().map(|cell| matrix.cell_column(cell)).collect();
            Reason::Wing(Wing { trigger, other, house: self.house, cells })
        });
    }

    /// A wing has as many cells as digits.
    fn rating(&self) -> Rating {
        let digits = self.selection.digits();
        let some_cell_has_all = || self.cells().any(|cell| self.candidates[cell] == digits);
        match digits.len() {
            3 if some_cell_has_all() => Rating::new("XYZ-wing", 44),
            3 => Rating::new("XY-wing", 42),
            4 => Rating::new("WXYZ-wing", 55),
            5 => Rating::new("VWXYZ-wing", 63),
            _ => Rating::new("UVWXYZ-wing", 66),
        }
    }
}

/// A wing of three cells as players see it: the cell in the middle, and one on either side.
pub struct Pivot {
    pub cell: Column,
    pub pincers: [Pincer; 2],
}

/// A cell with two rows. If the pivot's `cause` is in, it has `lost` one, and has the other `left`.
pub struct Pincer {
    pub cause: Row,
    pub lost: Row,
    pub left: Row,
}

impl Pivot {
    pub fn of(position: &Position<'_>, wing: &Wing) -> Option<Self> {
        let [first, second] = wing.cells[..] else { return None };
        Self::beside(position, wing, first, second)
            .or_else(|| Self::beside(position, wing, second, first))
    }

    /// The pivot in `cell`, if the wing's other cell in that house is a pincer.
    fn beside(position: &Position<'_>, wing: &Wing, cell: Column, partner: Column) -> Option<Self> {
        let matrix = position.matrix;
        let with_digit_of = |column: Column, like: Row| {
            position.rows(column).find(|&row| matrix.digit(row) == matrix.digit(like))
        };
        if with_digit_of(partner, wing.trigger).is_some() {
            return None;
        }
        let left = with_digit_of(partner, wing.other)?;
        let lost = position.rows(partner).find(|&row| row != left)?;
        let inner = Pincer { cause: with_digit_of(cell, lost)?, lost, left };
        let cause = with_digit_of(cell, wing.trigger)?;
        let outer = Pincer { cause, lost: wing.trigger, left: wing.other };
        let mut pincers = [inner, outer];
        pincers.sort_by_key(|pincer| pincer.cause);
        Some(Self { cell, pincers })
    }
}
