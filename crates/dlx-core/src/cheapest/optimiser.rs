//! Improves on some solutions: a short dive, and then passes under a rising ceiling.

use std::ops::ControlFlow;

use typed_index_collections::TiVec;

use super::descent::Descent;
use super::incumbents::{Incumbents, Priced};
use super::node::Node;
use crate::fuel::Tick;
use crate::matrix::{Matrix, Residue, Row};
use crate::report::End;

/// The nodes of the dive, which has no ceiling. An easy problem is over by then.
const DIVE_NODES: u64 = 100;
/// The ceiling first rises by one part in this many of the gap from the bound to the incumbents.
/// Smaller steps overshoot the optimum by less, and take more passes.
const FIRST_STEP_SHARE: u128 = 32;
/// Each pass should take a few times the last, so that together they cost little more. The step
/// grows by half after a pass of fewer nodes than this many times the last, plus [`TRIVIAL_PASS`].
const PASS_GROWTH: u64 = 3;
const TRIVIAL_PASS: u64 = 10;

pub(crate) struct Optimiser<'m> {
    matrix: &'m Matrix,
    costs: TiVec<Row, u64>,
    incumbents: Incumbents,
    nodes: u64,
}

impl<'m> Optimiser<'m> {
    /// It will keep as many solutions as it is given.
    pub fn new(matrix: &'m Matrix, solutions: Vec<Vec<usize>>) -> Self {
        let has_costs = matrix.rows.iter().any(|row| row.cost.is_some());
        let default_cost = if has_costs { 0 } else { 1 };
        let costs: TiVec<Row, u64> =
            matrix.rows.iter().map(|row| row.cost.unwrap_or(default_cost)).collect();
        let price = |rows: Vec<usize>| {
            let cost = rows.iter().map(|&row| u128::from(costs[Row::from(row)])).sum();
            Priced { cost, rows }
        };
        let incumbents = Incumbents::new(solutions.into_iter().map(price));
        Self { matrix, costs, incumbents, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Cheapest first.
    pub fn into_best(self) -> Vec<Priced> {
        self.incumbents.into_vec()
    }

    /// Lets the solutions of `residue` take the places of dearer ones.
    pub fn improve(&mut self, residue: Residue, tick: &mut Tick<'_>) -> ControlFlow<End> {
        let root = Node::new(self.matrix, &self.costs, residue);
        let mut descent = Descent::new(root, &mut self.incumbents, tick);
        let flow = search_in_passes(&mut descent);
        self.nodes += descent.nodes;
        flow
    }
}

fn search_in_passes(descent: &mut Descent<'_>) -> ControlFlow<End> {
    let finished = descent.search(DIVE_NODES)?;
    if finished {
        return ControlFlow::Continue(());
    }
    let gap = descent.incumbents.worst_cost().saturating_sub(descent.root_bound);
    let mut step = (gap / FIRST_STEP_SHARE).max(1);
    let mut last_pass = 0;
    descent.ceiling = descent.root_bound;
    loop {
        descent.ceiling += step;
        let nodes_before = descent.nodes;
        descent.search(u64::MAX)?;
        // Costs are whole numbers, so whatever beats the incumbents was under the ceiling.
        if descent.incumbents.worst_cost() <= descent.ceiling + 1 {
            return ControlFlow::Continue(());
        }
        let pass = descent.nodes - nodes_before;
        if pass < PASS_GROWTH * last_pass + TRIVIAL_PASS {
            step += step.div_ceil(2);
        }
        last_pass = pass;
    }
}
