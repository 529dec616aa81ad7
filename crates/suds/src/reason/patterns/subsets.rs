//! Naked subsets, hidden subsets and fish: N *base* columns whose rows all lie in N *covers*.
//!
//! Each happens in a *plane*: a square of candidates whose every line is a column of the matrix. A
//! house is a plane of cells by digits, and a digit is a plane of grid rows by grid columns.

use super::selection::{Selection, for_each_selection};
use super::singles::leaves_single;
use crate::constraint::Constraints;
use crate::model::{Digit, Digits, PerCell, Shape};
use crate::reason::bit_set::ones;
use crate::reason::deduction::Reason;
use crate::reason::findings::Findings;
use crate::reason::position::Position;
use crate::reason::rating::Rating;
use crate::reason::submatrix::{Column, Row, RowSet, Submatrix};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SubsetKind {
    Naked,
    Hidden,
    /// Hidden subsets that leave a single in their house.
    DirectHidden,
    Fish,
}

/// For each base of a plane, a bit for each cover that it has a live row in.
type Masks = [u32; Shape::MAX_SIZE];

/// A plane, named for its bases. Bases and covers count from 0, even if they are digits.
#[derive(Clone, Copy)]
enum Plane {
    CellsOfHouse(usize),
    DigitsOfHouse(usize),
    RowsOfDigit(Digit),
    ColumnsOfDigit(Digit),
}

/// Subsets of `size` bases.
pub fn find(position: &Position<'_>, kind: SubsetKind, size: usize, findings: &mut Findings) {
    let matrix = position.matrix;
    let constraints = matrix.constraints();
    let rating = rating(kind, size);
    let candidates = position.candidates();
    let mut search = |plane: Plane| {
        let masks = plane.masks(constraints, &candidates);
        let masks = &masks[..constraints.geometry.size];
        let open_bases = masks.iter().filter(|&&mask| mask != 0).count();
        if open_bases <= size {
            return;
        }
        for_each_selection(masks, size, size, &mut |subset| {
            let out = plane.eliminations(matrix, masks, subset);
            let in_plane = |column| plane.has_base(matrix, column);
            if kind == SubsetKind::DirectHidden && !leaves_single(position, &out, in_plane) {
                return;
            }
            findings.add_removal(rating, out, || Reason::Cover {
                bases: plane.base_columns(matrix, subset.members),
                covers: plane.transposed().base_columns(matrix, subset.union),
            });
        });
    };
    if kind == SubsetKind::Fish {
        for digit in constraints.geometry.digits().iter() {
            search(Plane::RowsOfDigit(digit));
            search(Plane::ColumnsOfDigit(digit));
        }
        return;
    }
    for house in 0..constraints.houses.len() {
        let plane = Plane::CellsOfHouse(house);
        search(if kind == SubsetKind::Naked { plane } else { plane.transposed() });
    }
}

fn rating(kind: SubsetKind, size: usize) -> Rating {
    match (kind, size) {
        (SubsetKind::DirectHidden, 2) => Rating::new("direct hidden pair", 20),
        (SubsetKind::DirectHidden, 3) => Rating::new("direct hidden triple", 25),
        (SubsetKind::Naked, 2) => Rating::new("naked pair", 30),
        (SubsetKind::Naked, 3) => Rating::new("naked triple", 36),
        (SubsetKind::Naked, 4) => Rating::new("naked quad", 50),
        (SubsetKind::Hidden, 2) => Rating::new("hidden pair", 34),
        (SubsetKind::Hidden, 3) => Rating::new("hidden triple", 40),
        (SubsetKind::Hidden, 4) => Rating::new("hidden quad", 54),
        (SubsetKind::Fish, 2) => Rating::new("X-wing", 32),
        (SubsetKind::Fish, 3) => Rating::new("swordfish", 38),
        (SubsetKind::Fish, 4) => Rating::new("jellyfish", 52),
        _ => unreachable!("the ladder has no such subset"),
    }
}

impl Plane {
    /// The same square, with bases and covers swapped.
    fn transposed(self) -> Self {
        match self {
            Self::CellsOfHouse(house) => Self::DigitsOfHouse(house),
            Self::DigitsOfHouse(house) => Self::CellsOfHouse(house),
            Self::RowsOfDigit(digit) => Self::ColumnsOfDigit(digit),
            Self::ColumnsOfDigit(digit) => Self::RowsOfDigit(digit),
        }
    }

    fn masks(self, constraints: &Constraints, candidates: &PerCell<Digits>) -> Masks {
        let size = constraints.geometry.size;
        let mut masks = Masks::default();
        match self {
            Self::CellsOfHouse(house) | Self::DigitsOfHouse(house) => {
                for (mask, &cell) in masks.iter_mut().zip(&constraints.houses[house].cells) {
                    *mask = candidates[cell].bits();
                }
            }
            Self::RowsOfDigit(digit) | Self::ColumnsOfDigit(digit) => {
                for (mask, row) in masks.iter_mut().zip(candidates.items().chunks(size)) {
                    for (column, digits) in row.iter().enumerate() {
                        *mask |= u32::from(digits.contains(digit)) << column;
                    }
                }
            }
        }
        match self {
            Self::CellsOfHouse(_) | Self::RowsOfDigit(_) => masks,
            Self::DigitsOfHouse(_) | Self::ColumnsOfDigit(_) => transpose(&masks[..size]),
        }
    }

    /// The rows that a subset's covers have outside its bases.
    fn eliminations(self, matrix: &Submatrix<'_>, masks: &[u32], subset: Selection) -> RowSet {
        let mut out = matrix.row_set([]);
        for (base, mask) in masks.iter().enumerate() {
            if subset.members & (1 << base) == 0 {
                for cover in ones(mask & subset.union) {
                    out.insert(self.row(matrix, base, cover));
                }
            }
        }
        out
    }

    /// The matrix's row where a base meets a cover.
    fn row(self, matrix: &Submatrix<'_>, base: usize, cover: usize) -> Row {
        let Constraints { geometry, houses, .. } = matrix.constraints();
        match self {
            Self::CellsOfHouse(house) => matrix.row(houses[house].cells[base], digit_at(cover)),
            Self::DigitsOfHouse(house) => matrix.row(houses[house].cells[cover], digit_at(base)),
            Self::RowsOfDigit(digit) => matrix.row(geometry.cell(base, cover), digit),
            Self::ColumnsOfDigit(digit) => matrix.row(geometry.cell(cover, base), digit),
        }
    }

    /// The matrix's column for a base.
    fn base_column(self, matrix: &Submatrix<'_>, base: usize) -> Column {
        let constraints = matrix.constraints();
        match self {
            Self::CellsOfHouse(house) => matrix.cell_column(constraints.houses[house].cells[base]),
            Self::DigitsOfHouse(house) => matrix.house_column(house, digit_at(base)),
            Self::RowsOfDigit(digit) => matrix.house_column(constraints.house_of_row(base), digit),
            Self::ColumnsOfDigit(digit) => {
                matrix.house_column(constraints.house_of_column(base), digit)
            }
        }
    }

    fn base_columns(self, matrix: &Submatrix<'_>, bases: u32) -> Vec<Column> {
        ones(bases).map(|base| self.base_column(matrix, base)).collect()
    }

    fn has_base(self, matrix: &Submatrix<'_>, column: Column) -> bool {
        (0..matrix.geometry().size).any(|base| self.base_column(matrix, base) == column)
    }
}

fn digit_at(index: usize) -> Digit {
    index as Digit + 1
}

fn transpose(masks: &[u32]) -> Masks {
    let mut transposed = Masks::default();
    for (base, &mask) in masks.iter().enumerate() {
        for cover in ones(mask) {
            transposed[cover] |= 1 << base;
        }
    }
    transposed
}
