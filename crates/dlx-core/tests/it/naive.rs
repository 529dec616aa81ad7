//! The oracle: exact cover straight from its definition, sharing nothing with the library.

use std::collections::{BTreeMap, BTreeSet};

use dlx_core::Matrix;

#[derive(Clone, Debug, Default)]
pub struct Problem {
    /// The bounds of each column, or `None` if it is optional.
    pub columns: Vec<Option<(u32, u32)>>,
    /// Each row's columns, with their colours.
    pub rows: Vec<BTreeMap<usize, Option<u32>>>,
    pub costs: Vec<u64>,
    pub picked: BTreeSet<usize>,
    pub removed: BTreeSet<usize>,
}

impl Problem {
    pub fn matrix(&self) -> Matrix {
        let mut matrix = Matrix::new();
        for (column, bounds) in self.columns.iter().enumerate() {
            match *bounds {
                Some((min, max)) => matrix.set_bounds(column, min..=max).unwrap(),
                None => matrix.mark_optional(column).unwrap(),
            }
        }
        for entries in &self.rows {
            let row = matrix.add_row([]).unwrap();
            for (&column, colour) in entries {
                match *colour {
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

    fn uses(&self, rows: &[usize], column: usize) -> Vec<Option<u32>> {
        rows.iter().filter_map(|&row| self.rows[row].get(&column).copied()).collect()
    }

    /// Whether `rows` overfill no column.
    pub fn fits(&self, rows: &[usize]) -> bool {
        rows.iter().flat_map(|&row| self.rows[row].keys()).all(|&column| self.fits_in(rows, column))
    }

    fn fits_in(&self, rows: &[usize], column: usize) -> bool {
        let uses = self.uses(rows, column);
        match self.columns[column] {
            Some((_, max)) => uses.len() <= max as usize,
            None => {
                uses.len() <= 1 || uses.iter().all(|colour| colour.is_some() && *colour == uses[0])
            }
        }
    }

    fn lacking(&self, rows: &[usize]) -> Option<usize> {
        (0..self.columns.len()).find(|&c| {
            self.columns[c].is_some_and(|(min, _)| self.uses(rows, c).len() < min as usize)
        })
    }

    pub fn is_solution(&self, rows: &[usize]) -> bool {
        self.fits(rows) && self.lacking(rows).is_none()
    }

    /// Every solution, sorted.
    pub fn solve(&self) -> Vec<Vec<usize>> {
        let free = |row: &usize| {
            let required = self.rows[*row].keys().any(|&column| self.columns[column].is_some());
            required && !self.picked.contains(row) && !self.removed.contains(row)
        };
        let (mut chosen, mut found): (Vec<usize>, _) =
            (self.picked.iter().copied().collect(), Vec::new());
        if self.fits(&chosen) {
            self.extend(&mut chosen, (0..self.rows.len()).filter(free).collect(), &mut found);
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
            found.push(chosen.iter().copied().collect::<BTreeSet<_>>().into_iter().collect());
        }
        while let Some(at) = candidates
            .iter()
            .position(|&row| lacking.is_none_or(|c| self.rows[row].contains_key(&c)))
        {
            let row = candidates.remove(at);
            chosen.push(row);
            if self.rows[row].keys().all(|&column| self.fits_in(chosen, column)) {
                self.extend(chosen, candidates.clone(), found);
            }
            chosen.pop();
        }
    }
}
