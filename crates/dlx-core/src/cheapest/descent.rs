//! The cheapest solutions, by branch and bound.
//!
//! A node is dropped if its [`bound`] shows that it cannot beat the solutions in hand, and so is each
//! row whose reduced cost shows the same. The search then forks on the column with the fewest ways
//! that are left, trying the rows of least reduced cost first.
//!
//! All that works far better once the solutions in hand are good. So after a short dive, the search
//! supposes that they lie just above the root's bound, and raises that *ceiling* until they do.

mod bound;
mod node;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::fuel::{SLICE, Tick};
use crate::matrix::{Matrix, Residue};
use crate::report::End;
use bound::Bound;
use node::Node;

/// The most prices that are kept for the forks above the current node.
const MOST_SAVED: usize = 1 << 22;

/// The nodes of the first dive.
const DIVE: u64 = 100;

/// A solution and its cost. They sort by cost, then by rows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Priced {
    /// The sum of the rows' costs.
    pub cost: u128,
    /// In ascending order.
    pub rows: Vec<usize>,
}

/// The best solutions so far.
pub(crate) struct Optimiser<'m> {
    matrix: &'m Matrix,
    costs: Vec<u64>,
    best: BTreeSet<Priced>,
    nodes: u64,
}

struct Fork {
    /// The rows to try, each with a bound on what finishing with it costs. The next is last.
    rows: Vec<(u32, f64)>,
    live: usize,
    chosen: usize,
    /// The prices to start each child from.
    prices: Vec<(u32, f64)>,
}

struct Descent<'d> {
    node: Node<'d>,
    bound: Bound,
    best: &'d mut BTreeSet<Priced>,
    nodes: &'d mut u64,
    /// Solutions that cost more are left for a later pass.
    ceiling: u128,
    /// About the root's bound.
    floor: u128,
    fuel: i64,
    tick: &'d mut Tick<'d>,
}

impl<'m> Optimiser<'m> {
    /// There are as many places as `solutions`.
    pub fn new(matrix: &'m Matrix, solutions: Vec<Vec<usize>>) -> Self {
        let unpriced = u64::from(matrix.rows.iter().all(|row| row.cost.is_none()));
        let costs: Vec<u64> = matrix.rows.iter().map(|row| row.cost.unwrap_or(unpriced)).collect();
        let price = |rows: Vec<usize>| Priced {
            cost: rows.iter().map(|&row| u128::from(costs[row])).sum(),
            rows,
        };
        Self { matrix, best: solutions.into_iter().map(price).collect(), costs, nodes: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn into_best(self) -> Vec<Priced> {
        self.best.into_iter().collect()
    }

    /// Lets the solutions of `residue` take the places of dearer ones.
    pub fn improve(&mut self, residue: Residue, tick: &mut Tick<'_>) -> ControlFlow<End> {
        let node = Node::new(self.matrix, &self.costs, residue);
        let (bound, best, nodes) = (Bound::new(&node), &mut self.best, &mut self.nodes);
        let mut descent =
            Descent { bound, node, best, nodes, ceiling: u128::MAX, floor: 0, fuel: SLICE, tick };
        if descent.search(DIVE)? {
            return ControlFlow::Continue(());
        }
        let (floor, mut last_work) = (descent.floor, 0);
        let mut step = (descent.worst().saturating_sub(floor) / 32).max(1);
        descent.ceiling = floor;
        loop {
            descent.ceiling += step;
            let before = *descent.nodes;
            descent.search(u64::MAX)?;
            if descent.worst() <= descent.ceiling + 1 {
                return ControlFlow::Continue(());
            }
            // Each pass should take a few times the last, so that together they cost little more.
            let work = *descent.nodes - before;
            if work < 3 * last_work + 10 {
                step += step.div_ceil(2);
            }
            last_work = work;
        }
    }
}

impl Descent<'_> {
    /// Searches from the root, for at most `nodes`. Returns whether that was enough.
    fn search(&mut self, nodes: u64) -> ControlFlow<End, bool> {
        let (live, chosen, stop) =
            (self.node.live, self.node.chosen.len(), self.nodes.saturating_add(nodes));
        let mut forks = Vec::from_iter(self.visit(0)?);
        let prices = self.bound.prices.clone();
        while let Some(fork) = forks.last_mut().filter(|_| *self.nodes < stop) {
            self.node.retreat(fork.chosen);
            let hopeful = |&(_, bound): &(u32, f64)| {
                self.budget().is_some_and(|budget| bound <= budget as f64)
            };
            let Some((row, _)) = fork.rows.pop().filter(hopeful) else {
                forks.pop();
                continue;
            };
            self.node.live = fork.live;
            self.node.retain(|_, _, other| other != row);
            fork.live = self.node.live;
            fork.prices
                .iter()
                .for_each(|&(column, price)| self.bound.prices[column as usize] = price);
            self.node.take(row);
            *self.nodes += 1;
            forks.extend(self.visit(forks.len())?);
        }
        self.node.retreat(chosen);
        (self.node.live, self.bound.prices) = (live, prices);
        ControlFlow::Continue(forks.is_empty())
    }

    /// The cost of the solution in last place.
    fn worst(&self) -> u128 {
        self.best.last().map_or(0, |solution| solution.cost)
    }

    /// The most that more rows may cost, if a solution is to gain a place.
    fn budget(&self) -> Option<u128> {
        self.worst().checked_sub(1)?.min(self.ceiling).checked_sub(self.node.cost)
    }

    /// Narrows the current node as far as it goes, and returns its fork if it has one.
    fn visit(&mut self, depth: usize) -> ControlFlow<End, Option<Fork>> {
        let mut bound = None;
        loop {
            let (feasible, ones) = self.node.sift();
            self.burn(3 * ones)?;
            let Some(budget) = self.budget().filter(|_| feasible) else {
                return ControlFlow::Continue(None);
            };
            match self.take_forced() {
                None => return ControlFlow::Continue(None),
                Some(true) => {
                    bound = None;
                    continue;
                }
                Some(false) => {}
            }
            if let Some(bound) = bound {
                return ControlFlow::Continue(Some(self.fork(bound, depth)));
            }
            // At the root, work on the prices serves the whole search.
            let patience = if depth == 0 { 40 } else { 8 };
            let (value, passes) = self.bound.raise(&self.node, budget as f64, patience);
            self.burn(2 * ones * passes)?;
            if depth == 0 {
                self.floor = self.node.cost + value as u128;
            }
            if value > budget as f64 {
                return ControlFlow::Continue(None);
            }
            let reduced = std::mem::take(&mut self.bound.reduced);
            self.node.retain(|node, place, row| {
                let keep = value + reduced[place] <= budget as f64
                    && u128::from(node.costs[row as usize]) <= budget;
                self.bound.reduced.extend(keep.then_some(reduced[place]));
                keep
            });
            bound = Some(value);
        }
    }

    /// Takes every row of each column that needs them all. Returns whether there was any, or `None`
    /// if they clash.
    fn take_forced(&mut self) -> Option<bool> {
        let node = &mut self.node;
        let tight =
            |column: u32| node.columns[column as usize].need == node.columns[column as usize].size;
        if !node.active.iter().any(|&column| tight(column)) {
            return Some(false);
        }
        let is_forced = |&row: &u32| {
            node.matrix
                .entries(row)
                .iter()
                .any(|e| node.matrix.is_required(e.column) && tight(e.column))
        };
        let forced: Vec<bool> = node.live_rows().iter().map(is_forced).collect();
        let mut fits = true;
        node.retain(|node, place, row| {
            fits &= !forced[place] || node.admits(row);
            if fits && forced[place] {
                node.take(row);
            }
            !forced[place]
        });
        fits.then_some(true)
    }

    fn fork(&mut self, bound: f64, depth: usize) -> Fork {
        let node = &self.node;
        let ways = |&column: &u32| {
            let state = node.columns[column as usize];
            (state.need > 0).then_some((state.size + 1 - state.need, column))
        };
        let choice = node.active.iter().filter_map(ways).min();
        if choice.is_none() {
            // This is a solution, and so is whatever is added to it.
            let mut rows: Vec<usize> = node.chosen.iter().map(|&row| row as usize).collect();
            rows.sort_unstable();
            if self.best.insert(Priced { cost: node.cost, rows }) {
                self.best.pop_last();
            }
        }
        let in_column = |row: u32| {
            choice.is_none_or(|(_, c)| node.matrix.entries(row).iter().any(|e| e.column == c))
        };
        let rows = node.live_rows().iter().copied().zip(self.bound.reduced.iter().copied());
        let mut rows: Vec<(u32, f64)> = rows.filter(|&(row, _)| in_column(row)).collect();
        rows.sort_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
        rows.truncate(choice.map_or(usize::MAX, |(ways, _)| ways as usize));
        let rows =
            rows.iter().rev().map(|&(row, reduced)| (row, bound + reduced.max(0.0))).collect();
        let saved = node.active.iter().filter(|_| depth * node.columns.len() < MOST_SAVED);
        let prices = saved.map(|&column| (column, self.bound.prices[column as usize])).collect();
        Fork { rows, live: node.live, chosen: node.chosen.len(), prices }
    }

    fn burn(&mut self, fuel: usize) -> ControlFlow<End> {
        self.fuel -= 50 + fuel as i64;
        if self.fuel < 0 {
            self.fuel = SLICE;
            (self.tick)()?;
        }
        ControlFlow::Continue(())
    }
}
