//! All the constraints on one grid.

use std::collections::BTreeSet;

use super::cage::Cage;
use super::condition::Condition;
use super::house::{House, HouseKind};
use super::pair::Pair;
use crate::model::{BLANK, Cell, Digits, Geometry, Grid, PerCell};

#[derive(Clone, Debug)]
pub(crate) struct Constraints {
    pub geometry: Geometry,
    /// The box or jigsaw region of each cell. If there are neither, it is 0 for all.
    pub boxes: PerCell<usize>,
    /// Rows, columns, any boxes or regions, and then those that rules add.
    pub houses: Vec<House>,
    pub pairs: Vec<Pair>,
    pub cages: Vec<Cage>,
    pub conditions: Vec<Condition>,
}

impl Constraints {
    /// Only rows, columns and boxes.
    pub fn plain(geometry: Geometry) -> Self {
        let mut houses = partition(geometry, HouseKind::Row, |cell| geometry.row_of(cell));
        houses.extend(partition(geometry, HouseKind::Column, |cell| geometry.column_of(cell)));
        houses.extend(partition(geometry, HouseKind::Box, |cell| geometry.box_of(cell)));
        let boxes = geometry.cells().map(|cell| geometry.box_of(cell)).collect();
        Self {
            geometry,
            boxes,
            houses,
            pairs: Vec::new(),
            cages: Vec::new(),
            conditions: Vec::new(),
        }
    }

    /// Leaves only rows and columns. It must come before any other constraint is added.
    pub fn remove_boxes(&mut self) {
        self.houses.truncate(2 * self.geometry.size);
        self.boxes = PerCell::filled(0, self.geometry.cell_count());
    }

    /// Puts regions in place of the boxes. It must come before any other constraint is added.
    pub fn replace_boxes(&mut self, region_of: &PerCell<usize>) {
        self.remove_boxes();
        self.houses.extend(partition(self.geometry, HouseKind::Region, |cell| region_of[cell]));
        self.boxes = region_of.clone();
    }

    /// Whether there are boxes, or regions, or neither.
    pub fn box_kind(&self) -> Option<HouseKind> {
        let after_lines = self.houses.get(2 * self.geometry.size)?;
        Some(after_lines.kind).filter(|kind| matches!(kind, HouseKind::Box | HouseKind::Region))
    }

    /// Whether two cells are in one row, column, box or region.
    pub fn share_house(&self, [first, second]: [Cell; 2]) -> bool {
        let geometry = self.geometry;
        geometry.row_of(first) == geometry.row_of(second)
            || geometry.column_of(first) == geometry.column_of(second)
            || (self.box_kind().is_some() && self.boxes[first] == self.boxes[second])
    }

    /// The most of `cells` that one house has.
    pub fn most_in_one_house(&self, cells: &[Cell]) -> usize {
        let inside = |house: &House| house.cells.iter().filter(|cell| cells.contains(cell)).count();
        self.houses.iter().map(inside).max().unwrap_or(0)
    }

    /// Adds a house, unless there is one with these cells, which are in ascending order.
    /// Explanations call it `noun` and a number.
    pub fn add_house(&mut self, noun: &'static str, cells: Vec<Cell>) {
        if self.houses.iter().any(|house| house.cells == cells) {
            return;
        }
        let kind = HouseKind::Extra(noun);
        let earlier = self.houses.iter().filter(|house| house.kind == kind).count();
        self.houses.push(House { kind, number: earlier + 1, cells });
    }

    /// Makes two cells differ, unless their row, column or box does so already.
    pub fn add_pair(&mut self, pair: Pair) {
        if !self.share_house(pair.cells) {
            self.pairs.push(pair);
        }
    }

    /// Keeps only the first of the pairs on any two cells, which several rules may have added. A
    /// pair's columns are named for its cells, and no two columns may have one name.
    pub fn drop_repeated_pairs(&mut self) {
        let mut seen = BTreeSet::new();
        for pair in std::mem::take(&mut self.pairs) {
            let mut cells = pair.cells;
            cells.sort_unstable();
            let is_new = seen.insert(cells);
            if is_new {
                self.pairs.push(pair);
            }
        }
    }

    pub fn add_cage(&mut self, cage: Cage) {
        self.cages.push(cage);
    }

    pub fn add(&mut self, condition: Condition) {
        self.conditions.push(condition);
    }

    /// The index in `houses` of a row of the grid.
    pub fn house_of_row(&self, row: usize) -> usize {
        row
    }

    /// The index in `houses` of a column of the grid.
    pub fn house_of_column(&self, column: usize) -> usize {
        self.geometry.size + column
    }

    /// The groups of cells in which no digit may repeat.
    pub fn distinct_groups(&self) -> impl Iterator<Item = &[Cell]> {
        let Self { geometry: _, boxes: _, houses, pairs, cages, conditions: _ } = self;
        let houses = houses.iter().map(|house| &house.cells[..]);
        let cages = cages.iter().map(|cage| &cage.cells[..]);
        let pairs = pairs.iter().map(|pair| &pair.cells[..]);
        houses.chain(cages).chain(pairs)
    }

    /// For each blank of `grid`, the digits that no cell has from which it must differ.
    pub fn candidates_at_sight(&self, grid: &Grid) -> PerCell<Digits> {
        let mut candidates = PerCell::filled(self.geometry.digits(), self.geometry.cell_count());
        for cells in self.distinct_groups() {
            let digits = cells.iter().map(|&cell| grid.get(cell));
            let taken: Digits = digits.filter(|&digit| digit != BLANK).collect();
            for &cell in cells {
                candidates[cell] = candidates[cell] - taken;
            }
        }
        for given in grid.placements() {
            candidates[given.cell] = Digits::NONE;
        }
        candidates
    }

    pub fn has_only_houses(&self) -> bool {
        // Every field is named, so that a new kind of constraint cannot be overlooked here.
        let Self { geometry: _, boxes: _, houses: _, pairs, cages, conditions } = self;
        pairs.is_empty() && cages.is_empty() && conditions.is_empty()
    }
}

/// Houses that share out the grid's cells between them.
fn partition(geometry: Geometry, kind: HouseKind, house_of: impl Fn(Cell) -> usize) -> Vec<House> {
    let empty = |number| House { kind, number, cells: Vec::with_capacity(geometry.size) };
    let mut houses: Vec<House> = (1..=geometry.size).map(empty).collect();
    for cell in geometry.cells() {
        houses[house_of(cell)].cells.push(cell);
    }
    houses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Shape;

    #[test]
    fn two_cells_are_paired_once_and_only_across_boxes() {
        let mut constraints = Constraints::plain(Geometry::new(Shape::CLASSIC));
        for (cells, relation) in [([2, 12], "first"), ([12, 2], "again"), ([0, 10], "one box")] {
            constraints.add_pair(Pair { cells: cells.map(Cell), relation });
        }
        constraints.drop_repeated_pairs();
        let kept: Vec<&str> = constraints.pairs.iter().map(|pair| pair.relation).collect();
        assert_eq!(kept, ["first"]);
    }
}
