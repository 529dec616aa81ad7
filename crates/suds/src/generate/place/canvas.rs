//! A full grid that clues are put on, and the room that they have taken.

use std::collections::BTreeSet;

use crate::model::{Cell, Geometry, Grid, Offset};
use crate::rule::StatedRule;

pub(super) struct Canvas<'c> {
    pub geometry: Geometry,
    pub solution: &'c Grid,
    /// The rules of the whole grid, such as its regions. What a clue means may depend on them.
    pub groundwork: &'c [StatedRule],
    taken: BTreeSet<Spot>,
}

/// A place that only one clue may be drawn in: a cell, an edge, a corner or a square outside the
/// grid. It is counted in half cells from the middle of the first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    down: isize,
    right: isize,
}

/// A clue that may be placed, and the room that it needs.
pub(super) struct Proposal {
    pub clue: StatedRule,
    pub spots: Vec<Spot>,
}

impl<'c> Canvas<'c> {
    pub fn new(geometry: Geometry, solution: &'c Grid, groundwork: &'c [StatedRule]) -> Self {
        Self { geometry, solution, groundwork, taken: BTreeSet::new() }
    }

    /// Whether the solution obeys a clue.
    pub fn obeys(&self, clue: &StatedRule) -> bool {
        let rule = clue.among(self.geometry, self.groundwork);
        rule.objection().is_none() && rule.breach(self.solution).is_none()
    }

    pub fn is_free(&self, spot: Spot) -> bool {
        !self.taken.contains(&spot)
    }

    pub fn fits(&self, proposal: &Proposal) -> bool {
        proposal.spots.iter().all(|&spot| self.is_free(spot)) && self.obeys(&proposal.clue)
    }

    pub fn take(&mut self, proposal: Proposal) -> StatedRule {
        self.taken.extend(proposal.spots);
        proposal.clue
    }

    pub fn free_cells(&self) -> Vec<Cell> {
        self.geometry.cells().filter(|&cell| self.is_free(self.spot(cell))).collect()
    }

    /// The solution's digit in a cell, as a number.
    pub fn value(&self, cell: Cell) -> usize {
        self.solution.get(cell).into()
    }

    pub fn sum(&self, cells: &[Cell]) -> usize {
        cells.iter().map(|&cell| self.value(cell)).sum()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let down = 2 * self.geometry.row_of(cell) as isize;
        let right = 2 * self.geometry.column_of(cell) as isize;
        Spot { down, right }
    }

    pub fn spots(&self, cells: &[Cell]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.spot(cell)).collect()
    }

    /// The edge or the corner where two cells touch.
    pub fn spot_between(&self, one: Cell, other: Cell) -> Spot {
        let [one, other] = [one, other].map(|cell| self.spot(cell));
        Spot { down: (one.down + other.down) / 2, right: (one.right + other.right) / 2 }
    }

    /// The square one step before `cell`, for someone who is going in `direction`.
    pub fn spot_before(&self, cell: Cell, direction: Offset) -> Spot {
        let Spot { down, right } = self.spot(cell);
        Spot { down: down - 2 * direction.down, right: right - 2 * direction.right }
    }
}
