//! Marks, arrows and shading, in terms of the matrix's rows and columns.

use crate::encode::{Choice, Requirement};
use crate::model::{Area, Arrow, Cell, Inference, Mark, Picture, Placement, Shade};
use crate::reason::clue::{ClueId, Origin};
use crate::reason::position::Position;
use crate::reason::submatrix::{Column, Row};

/// A picture that is being made.
pub(super) struct Sketch<'a> {
    pub position: &'a Position<'a>,
    pub picture: Picture,
}

impl Sketch<'_> {
    /// Cells that the words call by the letter for `number`.
    pub fn set(&mut self, number: usize, cells: &[Column]) {
        let position = self.position;
        let rows = || cells.iter().flat_map(|&cell| position.rows(cell));
        self.mark(rows(), Mark::Pattern);
        let cells = position.matrix.cells_of(rows());
        self.picture.areas.push(Area { cells, shade: Shade::Set(number) });
    }

    /// All that some columns have left, and where that is.
    pub fn premises(&mut self, columns: &[Column]) {
        let position = self.position;
        for &column in columns {
            self.mark(position.rows(column), Mark::Pattern);
            self.shade(column, Shade::House);
        }
    }

    /// What a clue's cells have or have left. For the rule of 45 the houses are shaded, and
    /// otherwise those cells.
    pub fn clue(&mut self, id: ClueId) {
        let position = self.position;
        let matrix = position.matrix;
        let clue = matrix.clue(id);
        for (&cell, digits) in clue.cells.iter().zip(position.domains(clue)) {
            for digit in digits.iter() {
                self.picture.mark(Placement { cell, digit }, Mark::Pattern);
            }
        }
        let Origin::Implied(implied) = &clue.origin else {
            self.shade_clue(id, Shade::House);
            return;
        };
        let houses = implied.houses.iter().map(|&house| &matrix.constraints().houses[house]);
        self.add_area(houses.flat_map(|house| house.cells.clone()).collect(), Shade::House);
    }

    /// Shades a clue's cells, or the houses of one that has none.
    pub fn shade_clue(&mut self, id: ClueId, shade: Shade) {
        let matrix = self.position.matrix;
        let clue = matrix.clue(id);
        let mut cells = clue.cells.clone();
        if let Origin::Implied(implied) = &clue.origin
            && cells.is_empty()
        {
            let houses = &matrix.constraints().houses;
            cells.extend(implied.houses.iter().flat_map(|&house| &houses[house].cells));
        }
        self.add_area(cells, shade);
    }

    /// A strong link, as it is walked.
    pub fn link(&mut self, off: &[Row], on: &[Row]) {
        self.arrow(off, on, Inference::Strong);
        self.mark(off.iter().copied(), Mark::Off);
        self.mark(on.iter().copied(), Mark::On);
    }

    /// A combination has no place in the grid, so its cage is shaded instead.
    pub fn mark(&mut self, rows: impl IntoIterator<Item = Row>, mark: Mark) {
        let matrix = self.position.matrix;
        for row in rows {
            match matrix.choice(row) {
                Choice::Place(placement) => self.picture.mark(placement, mark),
                Choice::Combination { cage, .. } => {
                    self.add_area(matrix.constraints().cages[cage].cells.to_vec(), Shade::House);
                }
            }
        }
    }

    /// There is none if either end has no candidate.
    pub fn arrow(&mut self, from: &[Row], to: &[Row], inference: Inference) {
        let from = self.placements(from.iter().copied());
        let to = self.placements(to.iter().copied());
        if !from.is_empty() && !to.is_empty() {
            self.picture.arrows.push(Arrow { from, to, inference });
        }
    }

    /// Shades the cell, house or cage that a column is about.
    pub fn shade(&mut self, column: Column, shade: Shade) {
        let matrix = self.position.matrix;
        let cells = match matrix.requirement(column) {
            Requirement::Cell(cell) => vec![cell],
            Requirement::HouseDigit(house, _) => house.cells.clone(),
            Requirement::Cage(cage) | Requirement::CageDigit(cage, _) => {
                matrix.constraints().cages[cage].cells.to_vec()
            }
            Requirement::PairDigit(pair, _) => pair.cells.to_vec(),
        };
        self.add_area(cells, shade);
    }

    fn add_area(&mut self, mut cells: Vec<Cell>, shade: Shade) {
        cells.sort_unstable();
        let area = Area { cells, shade };
        if !self.picture.areas.contains(&area) {
            self.picture.areas.push(area);
        }
    }

    /// The rows of cages are left out.
    fn placements(&self, rows: impl IntoIterator<Item = Row>) -> Vec<Placement> {
        rows.into_iter().filter_map(|row| self.position.matrix.placement(row)).collect()
    }
}
