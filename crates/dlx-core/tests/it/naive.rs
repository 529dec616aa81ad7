//! The oracle: exact cover straight from its definition, sharing nothing with the library.

use std::collections::{BTreeMap, BTreeSet};

use dlx_core::Matrix;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Required { min: u32, max: u32 },
    Optional,
}

impl Column {
    pub const ONCE: Self = Self::Required { min: 1, max: 1 };
}

/// A row's columns, with their colours.
pub type Row = BTreeMap<usize, Option<u32>>;

#[derive(Clone, Debug, Default)]
pub struct Problem {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// One for each row, or none at all.
    pub costs: Vec<u64>,
    pub picked: BTreeSet<usize>,
    pub removed: BTreeSet<usize>,
}

impl Problem {
    pub fn matrix(&self) -> Matrix {
        let mut matrix = Matrix::new();
        for (index, &column) in self.columns.iter().enumerate() {
            match column {
                Column::Required { min, max } => matrix.set_bounds(index, min..=max).unwrap(),
                Column::Optional => matrix.mark_optional(index).unwrap(),
            }
        }
        for entries in &self.rows {
            let row = matrix.add_row([]).unwrap();
            for (&column, &colour) in entries {
                match colour {
                    Some(colour) => matrix.set_coloured(row, column, colour).unwrap(),
                    None => matrix.set(row, column).unwrap(),
                }
            }
        }
        for (row, &cost) in self.costs.iter().enumerate() {
            matrix.set_cost(row, cost).unwrap();
        }
        matrix
    }

    pub fn picks(&self) -> Vec<usize> {
        self.picked.iter().copied().collect()
    }

    /// If no row has a cost, each costs 1.
    pub fn cost(&self, rows: &[usize]) -> u128 {
        if self.costs.is_empty() {
            return rows.len() as u128;
        }
        rows.iter().map(|&row| u128::from(self.costs[row])).sum()
    }

    pub fn covers(&self, row: usize, column: usize) -> bool {
        self.rows[row].contains_key(&column)
    }

    /// The colour that each of `rows` gives a column, for those that cover it.
    fn uses(&self, rows: &[usize], column: usize) -> Vec<Option<u32>> {
        rows.iter().filter_map(|&row| self.rows[row].get(&column).copied()).collect()
    }

    /// Whether `rows` overfill no column.
    pub fn fits(&self, rows: &[usize]) -> bool {
        let mut columns = rows.iter().flat_map(|&row| self.rows[row].keys());
        columns.all(|&column| self.fits_in(rows, column))
    }

    fn fits_in(&self, rows: &[usize], column: usize) -> bool {
        let uses = self.uses(rows, column);
        match self.columns[column] {
            Column::Required { max, .. } => uses.len() <= max as usize,
            Column::Optional => {
                let share_a_colour = uses.iter().all(|&used| used.is_some() && used == uses[0]);
                uses.len() <= 1 || share_a_colour
            }
        }
    }

    /// The first column that `rows` cover too few times.
    fn lacking(&self, rows: &[usize]) -> Option<usize> {
        (0..self.columns.len()).find(|&column| match self.columns[column] {
            Column::Required { min, .. } => self.uses(rows, column).len() < min as usize,
            Column::Optional => false,
        })
    }

    pub fn is_solution(&self, rows: &[usize]) -> bool {
        self.fits(rows) && self.lacking(rows).is_none()
    }

    fn can_be_chosen(&self, row: usize) -> bool {
        let is_required = |&column: &usize| self.columns[column] != Column::Optional;
        let is_settled = self.picked.contains(&row) || self.removed.contains(&row);
        !is_settled && self.rows[row].keys().any(is_required)
    }

    /// Every solution, sorted.
    pub fn solve(&self) -> Vec<Vec<usize>> {
        let mut chosen = self.picks();
        let mut found = Vec::new();
        if self.fits(&chosen) {
            let candidates = (0..self.rows.len()).filter(|&row| self.can_be_chosen(row)).collect();
            self.extend(&mut chosen, candidates, &mut found);
        }
        found.sort();
        found
    }

    /// Finds the solutions that hold `chosen` and otherwise only `candidates`.
    fn extend(
        &self,
        chosen: &mut Vec<usize>,
        mut candidates: Vec<usize>,
        found: &mut Vec<Vec<usize>>,
    ) {
        let lacking = self.lacking(chosen);
        if lacking.is_none() {
            let mut solution = chosen.clone();
            solution.sort_unstable();
            found.push(solution);
        }
        // Bounds may leave room for more rows in a solution, so then every row is worth a try.
        let is_worth_a_try = |&row: &usize| lacking.is_none_or(|column| self.covers(row, column));
        while let Some(index) = candidates.iter().position(is_worth_a_try) {
            let row = candidates.remove(index);
            chosen.push(row);
            if self.rows[row].keys().all(|&column| self.fits_in(chosen, column)) {
                self.extend(chosen, candidates.clone(), found);
            }
            chosen.pop();
        }
    }
}
