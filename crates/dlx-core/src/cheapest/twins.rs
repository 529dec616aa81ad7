//! Rows that can stand in for each other in any solution, and differ only in cost.
//!
//! A column that takes 14 of 34 such *twins* has over a billion choices, which a bound can tell
//! apart only if it is exact. But a solution is no dearer for taking the cheapest of them. So the
//! search takes twins in order of cost, and the other solutions are made from those that it finds.

use std::collections::BTreeSet;

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::incumbents::{Incumbents, Priced};
use crate::matrix::{Classes, Matrix, Residue, Row};

pub struct Twins {
    /// For each row, the first of its twins in order of cost and then of number. It may be itself.
    first: TiVec<Row, Row>,
    /// For each row, the step to the next of its twins in that order.
    steps: TiVec<Row, Option<Step>>,
}

#[derive(Clone, Copy)]
struct Step {
    to: Row,
    extra_cost: u64,
}

impl Twins {
    /// Those among the live rows of `residue`.
    pub fn of(matrix: &Matrix, costs: &TiSlice<Row, u64>, residue: &Residue) -> Self {
        let mut first: TiVec<Row, Row> = costs.keys().collect();
        let mut steps: TiVec<Row, Option<Step>> = ti_vec![None; costs.len()];
        for mut class in Classes::of(matrix, residue).classes {
            class.rows.sort_unstable_by_key(|&row| (costs[row], row));
            for (&from, &to) in class.rows.iter().zip(&class.rows[1..]) {
                first[to] = class.rows[0];
                steps[from] = Some(Step { to, extra_cost: costs[to] - costs[from] });
            }
        }
        Self { first, steps }
    }

    /// A row that stands for `row` and all its twins.
    pub fn first(&self, row: Row) -> Row {
        self.first[row]
    }

    /// Offers `solution`, and all that gain a place by taking later twins of its rows.
    pub fn offer_with_variants(&self, solution: Priced, incumbents: &mut Incumbents) {
        incumbents.offer(solution.clone());
        // A step leads to a solution that sorts later, so none comes back once it has left.
        let mut pending = BTreeSet::from([solution]);
        while let Some(solution) = pending.pop_first() {
            for (place, step) in self.open_steps(&solution.rows) {
                let cost = solution.cost + u128::from(step.extra_cost);
                if cost >= incumbents.worst_cost() {
                    break;
                }
                let mut rows = solution.rows.clone();
                rows[place] = step.to.index();
                rows.sort_unstable();
                let variant = Priced { cost, rows };
                incumbents.offer(variant.clone());
                pending.insert(variant);
            }
        }
    }

    /// The steps that lead out of `rows`, cheapest first, each with the place that it starts from.
    fn open_steps(&self, rows: &[usize]) -> Vec<(usize, Step)> {
        let mut open = Vec::new();
        for (place, &row) in rows.iter().enumerate() {
            if let Some(step) = self.steps[Row::from(row)]
                && rows.binary_search(&step.to.index()).is_err()
            {
                open.push((place, step));
            }
        }
        open.sort_by_key(|(_, step)| step.extra_cost);
        open
    }
}
