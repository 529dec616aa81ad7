//! The cheapest solutions found so far.

use std::collections::BTreeSet;

use typed_index_collections::TiVec;

use crate::matrix::Row;

/// A solution and its cost. They sort by cost, then by rows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Priced {
    /// The sum of the rows' costs.
    pub cost: u128,
    /// In ascending order.
    pub rows: Vec<usize>,
}

pub(super) struct Incumbents {
    pub costs: TiVec<Row, u64>,
    /// How many it keeps. It is not zero.
    pub capacity: u64,
    solutions: BTreeSet<Priced>,
}

impl Incumbents {
    pub fn new(costs: TiVec<Row, u64>, capacity: u64) -> Self {
        Self { costs, capacity, solutions: BTreeSet::new() }
    }

    pub fn best_cost(&self) -> Option<u128> {
        self.solutions.first().map(|solution| solution.cost)
    }

    /// The cost that a solution has to beat, once every place is taken.
    pub fn cost_to_beat(&self) -> Option<u128> {
        let is_full = self.solutions.len() as u64 == self.capacity;
        self.solutions.last().filter(|_| is_full).map(|solution| solution.cost)
    }

    pub fn cost_of(&self, rows: &[usize]) -> u128 {
        rows.iter().map(|&row| u128::from(self.costs[Row::from(row)])).sum()
    }

    /// Gives a solution a place, if one is free or it beats the worst. Its `rows` are in ascending order.
    pub fn offer(&mut self, rows: &[usize]) {
        let cost = self.cost_of(rows);
        if self.cost_to_beat().is_none_or(|to_beat| cost < to_beat) {
            self.solutions.insert(Priced { cost, rows: rows.to_vec() });
        }
        if self.solutions.len() as u64 > self.capacity {
            self.solutions.pop_last();
        }
    }

    /// The rows of each.
    pub fn solutions(&self) -> impl Iterator<Item = &[usize]> {
        self.solutions.iter().map(|solution| &solution.rows[..])
    }

    /// Cheapest first.
    pub fn into_vec(self) -> Vec<Priced> {
        self.solutions.into_iter().collect()
    }
}
