//! Improves on some solutions: a short dive, and then passes under a rising ceiling.

use std::ops::ControlFlow;

use num_integer::Integer;
use typed_index_collections::{TiSlice, TiVec};

use super::descent::Descent;
use super::fee::Fee;
use super::incumbents::{Incumbents, Priced};
use super::node::Node;
use crate::fuel::Tick;
use crate::matrix::{Matrix, Residue, Row};
use crate::report::End;
use crate::tree::{Route, Walker};

/// The nodes of the dive, which has no ceiling. An easy problem is over by then.
const DIVE_NODES: u64 = 100;
/// The ceiling first rises by one part in this many of the gap from the bound to the incumbents.
/// Smaller steps overshoot the optimum by less, and take more passes.
const FIRST_STEP_SHARE: u128 = 32;
/// Each pass should take a few times the last, so that together they cost little more. The step
/// grows by half after a pass of fewer nodes than this many times the last, plus [`TRIVIAL_PASS`].
const PASS_GROWTH: u64 = 3;
const TRIVIAL_PASS: u64 = 10;

/// The parts of a tree that are to be searched.
pub(crate) struct Pieces<'p> {
    pub walker: Walker<'p>,
    /// Each leads to a single node.
    pub routes: &'p [Route],
}

impl Pieces<'_> {
    fn residues(&mut self) -> impl Iterator<Item = Residue> {
        self.routes.iter().filter_map(|route| self.walker.residue_at(route))
    }
}

pub(crate) struct Optimiser<'m> {
    matrix: &'m Matrix,
    /// In `unit`s, like the costs of the incumbents.
    costs: TiVec<Row, u64>,
    /// The greatest divisor of every row's cost. A better solution is cheaper by at least one.
    unit: u64,
    incumbents: Incumbents,
    nodes: u64,
}

impl<'m> Optimiser<'m> {
    /// It will keep as many solutions as it is given.
    pub fn new(matrix: &'m Matrix, solutions: Vec<Vec<usize>>) -> Self {
        let has_costs = matrix.rows.iter().any(|row| row.cost.is_some());
        let default_cost = if has_costs { 0 } else { 1 };
        let costs = matrix.rows.iter().map(|row| row.cost.unwrap_or(default_cost)).collect();
        Self::with_costs(matrix, costs, solutions)
    }

    fn with_costs(
        matrix: &'m Matrix,
        mut costs: TiVec<Row, u64>,
        solutions: Vec<Vec<usize>>,
    ) -> Self {
        let unit = costs.iter().fold(0, |unit, cost| cost.gcd(&unit)).max(1);
        for cost in &mut costs {
            *cost /= unit;
        }
        let incumbents = Incumbents::new(solutions.into_iter().map(|rows| price(&costs, rows)));
        Self { matrix, costs, unit, incumbents, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Cheapest first.
    pub fn into_best(self) -> Vec<Priced> {
        let mut best = self.incumbents.into_vec();
        for solution in &mut best {
            solution.cost *= u128::from(self.unit);
        }
        best
    }

    /// Lets the solutions of `pieces` take the places of dearer ones.
    pub fn improve(&mut self, pieces: &mut Pieces<'_>, tick: &mut Tick<'_>) -> ControlFlow<End> {
        let longest = self.incumbents.solutions().map(<[usize]>::len).max().unwrap_or(0);
        if let Some(fee) = Fee::find(self.matrix, &self.costs, longest) {
            let fees = self.improve_fees(&fee, pieces, tick)?;
            self.improve_extras(&fee, fees, pieces, tick)?;
            // Only the solutions with more fees have not been searched.
            let one_more_fee = u128::from(fees + 1) * u128::from(fee.amount);
            if self.incumbents.worst_cost() <= one_more_fee {
                return ControlFlow::Continue(());
            }
        }
        self.improve_costs(pieces, tick)
    }

    fn improve_costs(&mut self, pieces: &mut Pieces<'_>, tick: &mut Tick<'_>) -> ControlFlow<End> {
        for residue in pieces.residues() {
            let root = Node::new(self.matrix, &self.costs, residue);
            descend(root, None, &mut self.incumbents, &mut self.nodes, tick)?;
        }
        ControlFlow::Continue(())
    }

    /// Offers the solutions that pay the fewest fees, and returns the most that one of them pays.
    /// So every solution that pays fewer has been offered.
    fn improve_fees(
        &mut self,
        fee: &Fee,
        pieces: &mut Pieces<'_>,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, u32> {
        let solutions = self.incumbents.solutions().map(<[usize]>::to_vec).collect();
        let mut by_fees = Self::with_costs(self.matrix, fee.times.clone(), solutions);
        let flow = by_fees.improve_costs(pieces, tick);
        self.nodes += by_fees.nodes;
        let fees = by_fees.incumbents.worst_cost() as u32;
        for solution in by_fees.into_best() {
            self.incumbents.offer(price(&self.costs, solution.rows));
        }
        flow.map_continue(|()| fees)
    }

    /// Searches the solutions that pay exactly this many `fees`.
    fn improve_extras(
        &mut self,
        fee: &Fee,
        fees: u32,
        pieces: &mut Pieces<'_>,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End> {
        for residue in pieces.residues().filter_map(|residue| fee.paid_exactly(fees, residue)) {
            let mut root = Node::new(&fee.matrix, &fee.extras, residue);
            root.cost += u128::from(fees) * u128::from(fee.amount);
            descend(root, Some(fee), &mut self.incumbents, &mut self.nodes, tick)?;
        }
        ControlFlow::Continue(())
    }
}

fn price(costs: &TiSlice<Row, u64>, rows: Vec<usize>) -> Priced {
    let cost = rows.iter().map(|&row| u128::from(costs[Row::from(row)])).sum();
    Priced { cost, rows }
}

/// Searches all that is below `root`, and adds the nodes that it took to `nodes`.
fn descend(
    root: Node<'_>,
    fee: Option<&Fee>,
    incumbents: &mut Incumbents,
    nodes: &mut u64,
    tick: &mut Tick<'_>,
) -> ControlFlow<End> {
    let mut descent = Descent::new(root, fee, incumbents, tick);
    let flow = search_in_passes(&mut descent);
    *nodes += descent.nodes;
    flow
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
