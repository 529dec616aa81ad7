//! A *plane* is a square of candidates whose every line is a column of the matrix. A house is a
//! plane of cells by digits, and a digit is a plane of grid rows by grid columns.

use super::selection::Selection;
use crate::constraint::Constraints;
use crate::model::{Digit, Digits, PerCell, Shape};
use crate::reason::bit_set::ones;
use crate::reason::submatrix::{Column, Row, RowSet, Submatrix};

/// For each base of a plane, a bit for each cover that it has a live row in.
pub type Masks = [u32; Shape::MAX_SIZE];

/// A plane, named for its bases. Bases and covers count from 0, even if they are digits.
#[derive(Clone, Copy)]
pub enum Plane {
    CellsOfHouse(usize),
    DigitsOfHouse(usize),
    RowsOfDigit(Digit),
    ColumnsOfDigit(Digit),
}

impl Plane {
    /// The same square, with bases and covers swapped.
    pub fn transposed(self) -> Self {
        match self {
            Self::CellsOfHouse(house) => Self::DigitsOfHouse(house),
            Self::DigitsOfHouse(house) => Self::CellsOfHouse(house),
            Self::RowsOfDigit(digit) => Self::ColumnsOfDigit(digit),
            Self::ColumnsOfDigit(digit) => Self::RowsOfDigit(digit),
        }
    }

    pub fn masks(self, constraints: &Constraints, candidates: &PerCell<Digits>) -> Masks {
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
    pub fn eliminations(self, matrix: &Submatrix<'_>, masks: &[u32], subset: Selection) -> RowSet {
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
    pub fn row(self, matrix: &Submatrix<'_>, base: usize, cover: usize) -> Row {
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

    pub fn base_columns(self, matrix: &Submatrix<'_>, bases: u32) -> Vec<Column> {
        ones(bases).map(|base| self.base_column(matrix, base)).collect()
    }

    pub fn has_base(self, matrix: &Submatrix<'_>, column: Column) -> bool {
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
