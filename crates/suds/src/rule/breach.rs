//! The tests on a grid's digits that rules share. A grid may have blanks.

use std::ops::RangeInclusive;

use super::entry::Rule;
use crate::model::{BLANK, Cell, Grid, and_list};

/// More digits than these are too many to list in a sentence.
const MOST_LISTED: usize = 9;

/// The digit in a cell, unless it is blank.
pub(super) fn digit_in(grid: &Grid, cell: Cell) -> Option<usize> {
    let digit = grid.get(cell);
    (digit != BLANK).then_some(usize::from(digit))
}

/// Those of `cells` that are not blank.
pub(super) fn filled(grid: &Grid, cells: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|&cell| grid.get(cell) != BLANK).collect()
}

/// The digits of those of `cells` that are not blank.
pub(super) fn digits_in(grid: &Grid, cells: &[Cell]) -> Vec<usize> {
    cells.iter().filter_map(|&cell| digit_in(grid, cell)).collect()
}

/// What some cells could add up to, with any digits in their blanks.
pub(super) fn totals(grid: &Grid, cells: &[Cell]) -> RangeInclusive<usize> {
    let with_blanks_as =
        |blank| -> usize { cells.iter().map(|&cell| digit_in(grid, cell).unwrap_or(blank)).sum() };
    with_blanks_as(1)..=with_blanks_as(grid.size())
}

impl Rule<'_> {
    /// Says that the digits of `cells` break the rule, unless it `holds`.
    pub(super) fn require(self, holds: bool, grid: &Grid, cells: &[Cell]) -> Option<String> {
        (!holds).then(|| self.broken_by(grid, cells))
    }

    /// Tests each of its cells that is not blank.
    pub(super) fn test_each(self, grid: &Grid, holds: impl Fn(usize) -> bool) -> Option<String> {
        self.cells
            .iter()
            .find_map(|&cell| self.require(holds(digit_in(grid, cell)?), grid, &[cell]))
    }

    /// Tests each of `pairs` that has no blank.
    pub(super) fn test_pairs(
        self,
        grid: &Grid,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(usize, usize) -> bool,
    ) -> Option<String> {
        pairs.into_iter().find_map(|[first, second]| {
            let holds = holds(digit_in(grid, first)?, digit_in(grid, second)?);
            self.require(holds, grid, &[first, second])
        })
    }

    /// Tests that its cells could add up to `total`.
    pub(super) fn test_total(self, grid: &Grid, total: usize) -> Option<String> {
        self.require(totals(grid, self.cells).contains(&total), grid, self.cells)
    }

    /// Tests that some groups of its cells could all have one total.
    pub(super) fn test_equal_totals(
        self,
        grid: &Grid,
        groups: &[impl AsRef<[Cell]>],
    ) -> Option<String> {
        let ranges = || groups.iter().map(|group| totals(grid, group.as_ref()));
        let least = ranges().map(|range| *range.start()).max();
        let most = ranges().map(|range| *range.end()).min();
        self.require(least <= most, grid, self.cells)
    }

    /// `r1c1=5 and r1c2=4 break the thermometer at r1c1, which rises from its bulb`.
    fn broken_by(self, grid: &Grid, cells: &[Cell]) -> String {
        let mut culprits = filled(grid, cells);
        culprits.sort_unstable();
        culprits.dedup();
        let entry = |&cell: &Cell| {
            format!("{}={}", self.geometry.cell_name(cell), grid.symbols.name(grid.get(cell)))
        };
        let subject = match culprits.len() {
            0 => "no digits fit".to_owned(),
            1 => format!("{} breaks", entry(&culprits[0])),
            2..=MOST_LISTED => format!("{} break", and_list(culprits.iter().map(entry))),
            _ => "the digits break".to_owned(),
        };
        format!("{subject} {}, which {}", self.name_at(cells[0]), self.demand(grid.symbols))
    }
}
