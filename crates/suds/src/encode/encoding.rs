//! The exact-cover matrix of a set of constraints, and what its rows and columns mean.
//!
//! A row puts a digit in a cell. There is a column for each cell, and one for each digit in each
//! house: 729 rows and 324 columns for a classic grid. Other constraints only add to that:
//!
//! - Two cells that must differ have an optional column for each digit.
//! - A cage has a helper row for each of its combinations, and a column that takes one such row. It
//!   also has a column for each digit, which is covered by one of its cells or by a combination
//!   without that digit.
//!
//! The rows are the placements, cell by cell, and then the helper rows. The columns are the cells,
//! the cages, and then a column for each digit in each *group* of cells that differ. The groups are
//! the houses, the cages and the pairs, in that order, so the required columns come first.

use dlx_core::Matrix;

use crate::constraint::{Constraints, House, Pair};
use crate::model::{Cell, Digit, Digits, PerCell, Placement};
use crate::rule::Rules;

/// A row's number in the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RowId(pub usize);

/// A column's number in the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ColumnId(pub usize);

impl RowId {
    pub fn index(self) -> usize {
        self.0
    }
}

impl ColumnId {
    pub fn index(self) -> usize {
        self.0
    }
}

/// What a row says. A cage is given by its index among the constraints' cages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Place(Placement),
    /// The cells of a cage hold these digits.
    Combination {
        cage: usize,
        digits: Digits,
    },
}

/// What a column asks for.
#[derive(Clone, Copy)]
pub(crate) enum Requirement<'r> {
    /// The cell has a digit.
    Cell(Cell),
    /// The house has the digit.
    HouseDigit(&'r House, Digit),
    /// The cage has a combination.
    Cage(usize),
    /// The cage has the digit in a cell, or else a combination without it.
    CageDigit(usize, Digit),
    /// The pair has the digit at most once.
    PairDigit(&'r Pair, Digit),
}

#[derive(Clone, Copy)]
pub(crate) struct Encoding<'r> {
    pub constraints: &'r Constraints,
    /// The columns of each row.
    rows: &'r [Vec<usize>],
}

impl<'r> Encoding<'r> {
    /// This makes the rows the first time, and costs next to nothing after that.
    pub fn of(rules: &'r Rules) -> Self {
        let constraints = &rules.constraints;
        let rows = rules.encoded_rows.get_or_init(|| make_rows(constraints));
        Self { constraints, rows }
    }

    pub fn matrix(&self) -> Matrix {
        const SMALL: &str = "a sudoku is far below a matrix's limits";
        let mut matrix = Matrix::new();
        for row in self.rows {
            matrix.add_row(row.iter().copied()).expect(SMALL);
        }
        for column in self.required_column_count()..self.column_count() {
            matrix.mark_optional(column).expect(SMALL);
        }
        matrix
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The number of rows that put a digit in a cell.
    pub fn placement_count(&self) -> usize {
        let geometry = self.constraints.geometry;
        geometry.cell_count() * geometry.size
    }

    /// The rows that put no digit in a cell.
    pub fn helper_rows(&self) -> impl ExactSizeIterator<Item = RowId> + use<> {
        (self.placement_count()..self.row_count()).map(RowId)
    }

    pub fn column_count(&self) -> usize {
        let Constraints { geometry, pairs, .. } = self.constraints;
        self.required_column_count() + pairs.len() * geometry.size
    }

    pub fn required_column_count(&self) -> usize {
        let Constraints { houses, cages, .. } = self.constraints;
        let first_pair = houses.len() + cages.len();
        group_column(self.constraints, first_pair, 1)
    }

    pub fn row(&self, Placement { cell, digit }: Placement) -> RowId {
        RowId(cell.index() * self.constraints.geometry.size + usize::from(digit) - 1)
    }

    pub fn columns_of(&self, row: RowId) -> impl Iterator<Item = ColumnId> + use<'r> {
        self.rows[row.index()].iter().map(|&column| ColumnId(column))
    }

    pub fn cell_column(&self, cell: Cell) -> ColumnId {
        ColumnId(cell.index())
    }

    /// The column for a digit in the house with this index.
    pub fn house_column(&self, house: usize, digit: Digit) -> ColumnId {
        ColumnId(group_column(self.constraints, house, digit))
    }

    pub fn choice(&self, row: RowId) -> Choice {
        let Some(mut helper) = row.index().checked_sub(self.placement_count()) else {
            let (cell, digit) = self.split_digit(row.index());
            return Choice::Place(Placement { cell: Cell(cell), digit });
        };
        for (index, cage) in self.constraints.cages.iter().enumerate() {
            if let Some(&digits) = cage.combinations.get(helper) {
                return Choice::Combination { cage: index, digits };
            }
            helper -= cage.combinations.len();
        }
        panic!("the matrix has no row {}", row.index())
    }

    pub fn requirement(&self, column: ColumnId) -> Requirement<'r> {
        let Constraints { geometry, houses, pairs, cages, .. } = self.constraints;
        let Some(after_cells) = column.index().checked_sub(geometry.cell_count()) else {
            return Requirement::Cell(Cell(column.index()));
        };
        let Some(after_cages) = after_cells.checked_sub(cages.len()) else {
            return Requirement::Cage(after_cells);
        };
        let (group, digit) = self.split_digit(after_cages);
        let Some(after_houses) = group.checked_sub(houses.len()) else {
            return Requirement::HouseDigit(&houses[group], digit);
        };
        match after_houses.checked_sub(cages.len()) {
            None => Requirement::CageDigit(after_houses, digit),
            Some(pair) => Requirement::PairDigit(&pairs[pair], digit),
        }
    }

    /// In a list where each owner has an item for every digit, the owner and digit at `index`.
    fn split_digit(&self, index: usize) -> (usize, Digit) {
        let size = self.constraints.geometry.size;
        (index / size, (index % size + 1) as Digit)
    }
}

fn group_column(constraints: &Constraints, group: usize, digit: Digit) -> usize {
    let geometry = constraints.geometry;
    let first = geometry.cell_count() + constraints.cages.len();
    first + group * geometry.size + usize::from(digit) - 1
}

fn make_rows(constraints: &Constraints) -> Vec<Vec<usize>> {
    let geometry = constraints.geometry;
    let mut rows = Vec::new();
    for (cell, groups) in groups_of_cells(constraints).iter() {
        for digit in geometry.digits().iter() {
            let columns = groups.iter().map(|&group| group_column(constraints, group, digit));
            rows.push(columns.chain([cell.index()]).collect());
        }
    }
    for (index, cage) in constraints.cages.iter().enumerate() {
        let group = constraints.houses.len() + index;
        let cage_column = geometry.cell_count() + index;
        for &combination in &cage.combinations {
            let absent = geometry.digits() - combination;
            let columns = absent.iter().map(|digit| group_column(constraints, group, digit));
            rows.push(columns.chain([cage_column]).collect());
        }
    }
    rows
}

/// The groups that each cell is in.
fn groups_of_cells(constraints: &Constraints) -> PerCell<Vec<usize>> {
    // Every field is named, so that a new kind of constraint cannot be overlooked here.
    let Constraints { geometry, boxes: _, houses, pairs, cages, conditions: _ } = constraints;
    let houses = houses.iter().map(|house| &house.cells[..]);
    let cages = cages.iter().map(|cage| &cage.cells[..]);
    let pairs = pairs.iter().map(|pair| &pair.cells[..]);
    let mut groups_of = PerCell::filled(Vec::new(), geometry.cell_count());
    for (group, cells) in houses.chain(cages).chain(pairs).enumerate() {
        for &cell in cells {
            groups_of[cell].push(group);
        }
    }
    groups_of
}
