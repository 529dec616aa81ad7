//! The cheapest solutions found so far.

use std::collections::BTreeSet;

/// A solution and its cost. They sort by cost, then by rows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Priced {
    /// The sum of the rows' costs.
    pub cost: u128,
    /// In ascending order.
    pub rows: Vec<usize>,
}

/// There are always as many as it started with.
pub(super) struct Incumbents(BTreeSet<Priced>);

impl Incumbents {
    pub fn new(solutions: impl Iterator<Item = Priced>) -> Self {
        Self(solutions.collect())
    }

    /// The cost that a solution has to beat.
    pub fn worst_cost(&self) -> u128 {
        self.0.last().map_or(0, |solution| solution.cost)
    }

    /// Lets `solution` take the place of the worst, unless it has a place already.
    pub fn offer(&mut self, solution: Priced) {
        let is_new = self.0.insert(solution);
        if is_new {
            self.0.pop_last();
        }
    }

    /// The rows of each.
    pub fn solutions(&self) -> impl Iterator<Item = &[usize]> {
        self.0.iter().map(|solution| &solution.rows[..])
    }

    /// Cheapest first.
    pub fn into_vec(self) -> Vec<Priced> {
        self.0.into_iter().collect()
    }
}
