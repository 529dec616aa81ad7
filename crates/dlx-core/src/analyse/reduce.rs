//! Makes a problem smaller without changing its solutions.
//!
//! *Forced* rows are taken. A row is *blocked*, and is dropped, if it clashes with every row of a
//! column that needs one. A column is *repeated*, and is dropped, if another has the same rows.
//!
//! A pass judges every row by the problem as it stood when the pass began. So what is left after
//! any number of passes is as symmetric as the problem was, unless a column had to be given up on.

use typed_index_collections::{TiVec, ti_vec};

use super::scout::Scout;
use crate::fuel::{Fuel, SLICE};
use crate::matrix::{Compact, LocalColumn, LocalRow, Residue, Row};

/// Most problems settle in two or three passes. One that loses a few rows to each could take
/// quadratic time, and backtracking finds those rows blocked soon enough.
const MOST_PASSES: u32 = 8;
/// A column is given up on once it has taken this many times as long as finding its suspects did. Where
/// each of its rows clears only one of them, the time would be quadratic.
const MOST_TIMES_FIRST_LOOK: usize = 64;
/// A pass of a dense matrix can take as long as the search, and would hold up the rest of analysis. A
/// hasty reducer drops one that is on course to take more than this for each 1. Pentominoes need less.
const HASTY_FUEL_PER_ONE: Fuel = 100;
/// Some columns take longer than others, so it may be ahead of that pace by this much for each 1.
const HASTY_LEEWAY_PER_ONE: Fuel = 12;
/// Losing fewer than one in this many rows or columns does not pay for starting a search afresh.
const NOTICEABLE_SHARE: usize = 16;
/// How many 1s are looked at for each unit of fuel.
const CELLS_PER_FUEL: Fuel = 2;

/// What is left of a problem that may have solutions.
pub(crate) struct Reduced {
    /// It stands at a fork or a solution.
    pub residue: Residue,
    pub compact: Compact,
    blocked_rows: usize,
}

impl Reduced {
    /// Whether backtracking would be noticeably quicker than on the problem as it was.
    pub fn is_much_smaller(&self) -> bool {
        let lost_rows = NOTICEABLE_SHARE * self.blocked_rows > self.residue.live.len();
        lost_rows || NOTICEABLE_SHARE * self.compact.repeated.len() > self.residue.demands.len()
    }
}

pub(crate) struct Reducer {
    /// `None` once the problem is known to have no solution.
    pass: Option<Pass>,
    passes: u32,
    blocked_rows: usize,
    is_hasty: bool,
}

impl Reducer {
    /// A guess at the fuel for a problem with this many 1s.
    pub fn cost(ones: usize) -> Fuel {
        3 * Compact::cost(ones)
    }

    pub fn new(residue: Residue, scout: &mut Scout<'_>) -> Self {
        Self { pass: Pass::new(residue, scout), passes: 1, blocked_rows: 0, is_hasty: false }
    }

    /// Has it settle for what earlier passes found, if one is slow.
    pub fn hasty(self) -> Self {
        Self { is_hasty: true, ..self }
    }

    /// Does a slice of work and returns its fuel, unless there is nothing left to do.
    pub fn step(&mut self, scout: &mut Scout<'_>) -> Option<Fuel> {
        let pass = self.pass.as_mut()?;
        if pass.fuel_in_hand(self.is_hasty) <= 0 {
            return None;
        }
        if !pass.columns_left.is_empty() {
            let fuel = pass.step(self.is_hasty);
            return Some(fuel + scout.take_fuel());
        }
        let live = pass.unblocked_rows();
        let blocked_rows = pass.residue.live.len() - live.len();
        if blocked_rows == 0 {
            return None;
        }
        self.blocked_rows += blocked_rows;
        self.pass = Pass::new(pass.residue.after(scout.matrix, &[], live), scout);
        self.passes += 1;
        if self.passes > MOST_PASSES
            && let Some(pass) = &mut self.pass
        {
            pass.columns_left.clear();
        }
        Some(scout.take_fuel())
    }

    pub fn blocked_rows(&self) -> usize {
        self.blocked_rows
    }

    /// What is left, unless the problem has no solution.
    pub fn finish(self) -> Option<Reduced> {
        let Pass { mut residue, compact, .. } = self.pass?;
        residue.demands.retain(|demand| compact.repeated.binary_search(&demand.column).is_err());
        Some(Reduced { residue, compact, blocked_rows: self.blocked_rows })
    }
}

/// One search for blocked rows.
struct Pass {
    residue: Residue,
    compact: Compact,
    /// Those that need a row, and have not been looked at.
    columns_left: Vec<LocalColumn>,
    columns_done: usize,
    is_blocked: TiVec<LocalRow, bool>,
    /// The latest column for which each row was considered.
    considered_for: TiVec<LocalRow, Option<LocalColumn>>,
    /// The latest row to be marked in each column that has room for only one.
    marks: TiVec<LocalColumn, Option<Mark>>,
    fuel: Fuel,
}

#[derive(Clone, Copy)]
struct Mark {
    row: LocalRow,
    colour: Option<u32>,
}

impl Pass {
    fn new(residue: Residue, scout: &mut Scout<'_>) -> Option<Self> {
        let residue = scout.settle(residue)?;
        let compact = scout.compact(&residue);
        let is_needy = |&column: &LocalColumn| compact.bounds[column].need > 0;
        Some(Self {
            columns_left: compact.bounds.keys().filter(is_needy).collect(),
            columns_done: 0,
            is_blocked: ti_vec![false; compact.rows.len()],
            considered_for: ti_vec![None; compact.rows.len()],
            marks: ti_vec![None; compact.bounds.len()],
            fuel: 0,
            residue,
            compact,
        })
    }

    /// How much more it may spend on the columns that it has taken up, before it is dropped.
    fn fuel_in_hand(&self, is_hasty: bool) -> Fuel {
        if !is_hasty {
            return Fuel::MAX;
        }
        let ones = self.compact.ones() as Fuel;
        let columns = (self.columns_done + self.columns_left.len()).max(1);
        let per_column = HASTY_FUEL_PER_ONE * ones / columns as Fuel;
        HASTY_LEEWAY_PER_ONE * ones + per_column * self.columns_done as Fuel - self.fuel
    }

    /// Does a slice of work, and returns its fuel.
    fn step(&mut self, is_hasty: bool) -> Fuel {
        let fuel_before = self.fuel;
        while self.fuel - fuel_before < SLICE
            && self.fuel_in_hand(is_hasty) > 0
            && let Some(column) = self.columns_left.pop()
        {
            self.columns_done += 1;
            let fuel = self.block_by(column, self.fuel_in_hand(is_hasty));
            self.fuel += fuel;
        }
        self.fuel - fuel_before
    }

    /// Finds the rows that clash with every row of `column`, unless that takes `most_fuel`. Returns its fuel.
    fn block_by(&mut self, column: LocalColumn, most_fuel: Fuel) -> Fuel {
        let fuel_for = |cells: usize| cells as Fuel / CELLS_PER_FUEL;
        let (mut suspects, mut cells) = self.suspects(column);
        let Self { compact, marks, .. } = self;
        let most_cells =
            MOST_TIMES_FIRST_LOOK * cells * compact.ones().div_ceil(compact.rows.len());
        // Neighbours in a file tend to be alike, so rows from both ends clear suspects sooner.
        let (front, back) = compact.members[column].split_at(compact.members[column].len() / 2);
        let pairs = back.iter().rev().enumerate();
        for &row in pairs.flat_map(|(place, last)| front.get(place).into_iter().chain([last])) {
            if suspects.is_empty() || cells > most_cells || fuel_for(cells) >= most_fuel {
                return fuel_for(cells);
            }
            for cell in &compact.cells[row] {
                if compact.bounds[cell.column].room == 1 {
                    marks[cell.column] = Some(Mark { row, colour: cell.colour });
                }
            }
            cells += compact.cells[row].len() * (1 + suspects.len());
            suspects.retain(|&suspect| {
                compact.cells[suspect].iter().any(|cell| {
                    let mark = marks[cell.column].filter(|mark| mark.row == row);
                    mark.is_some_and(|mark| mark.colour.is_none() || mark.colour != cell.colour)
                })
            });
        }
        for row in suspects {
            self.is_blocked[row] = true;
        }
        fuel_for(cells)
    }

    /// The rows outside `column` that meet its shortest row in a column with room for only one, and
    /// how many 1s it took to find them.
    fn suspects(&mut self, column: LocalColumn) -> (Vec<LocalRow>, usize) {
        let Self { compact, considered_for, .. } = self;
        let members = &compact.members[column];
        for &row in members {
            considered_for[row] = Some(column);
        }
        let rows = members.iter().map(|&row| &compact.cells[row]);
        let shortest = rows.min_by_key(|cells| cells.len()).unwrap_or_default();

        let mut suspects = Vec::new();
        let mut cells = 2 * members.len();
        for cell in shortest.iter().filter(|cell| compact.bounds[cell.column].room == 1) {
            cells += compact.members[cell.column].len();
            for &row in &compact.members[cell.column] {
                let is_new = considered_for[row].replace(column) != Some(column);
                if is_new && !self.is_blocked[row] {
                    suspects.push(row);
                }
            }
        }
        (suspects, cells)
    }

    fn unblocked_rows(&self) -> Vec<Row> {
        let rows = self.compact.rows.iter().zip(&self.is_blocked);
        rows.filter(|&(_, &is_blocked)| !is_blocked).map(|(&row, _)| row).collect()
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use rand::SeedableRng;
    use rand::seq::index::sample;
    use rand_pcg::Pcg64;

    use super::*;
    use crate::matrix::Matrix;
    use crate::tree::{Packing, Tree};

    /// The rows that a hasty reducer drops, and the fuel for each 1 that its last pass took.
    fn reduce_hastily(matrix: &Matrix) -> (usize, Fuel) {
        let tree = Tree::new(matrix, Packing::WhereItIsFaster, Level::new());
        let mut scout = Scout::new(&tree);
        let mut reducer = Reducer::new(Residue::root(matrix), &mut scout).hasty();
        while reducer.step(&mut scout).is_some() {}
        let pass = reducer.pass.as_ref().unwrap();
        (reducer.blocked_rows(), pass.fuel / pass.compact.ones() as Fuel)
    }

    #[test]
    fn a_slow_pass_is_dropped_soon_after_it_starts() {
        let mut random = Pcg64::seed_from_u64(1);
        let mut matrix = Matrix::new();
        for _ in 0..2000 {
            matrix.add_row(sample(&mut random, 32, 14)).unwrap();
        }
        let (_, fuel_per_one) = reduce_hastily(&matrix);
        assert!(fuel_per_one < HASTY_FUEL_PER_ONE / 4, "{fuel_per_one}");
    }

    #[test]
    fn a_quick_pass_is_kept() {
        // The last row clashes with both rows of column 0.
        let mut matrix = Matrix::new();
        for row in [[0, 1], [2, 3], [0, 2], [1, 3], [1, 2]] {
            matrix.add_row(row).unwrap();
        }
        let (blocked_rows, _) = reduce_hastily(&matrix);
        assert_eq!(blocked_rows, 1);
    }
}
