//! One depth-first pass of the branch and bound, without recursion.

use std::ops::ControlFlow;

use super::amount::Amount;
use super::bound::{Bound, SavedPrices};
use super::fee::Fee;
use super::incumbents::{Incumbents, Priced};
use super::node::{Forcing, Node};
use crate::fuel::{Fuel, SLICE, Tick};
use crate::matrix::{Column, Row, sorted_numbers};
use crate::report::End;

/// The most prices that are kept for the forks above the current node. Below that depth, a child
/// starts from whatever prices the last node left.
const MOST_SAVED_PRICES: usize = 1 << 22;

/// The steps without progress after which raising a bound is given up. At the root, work on the
/// prices serves the whole search.
const ROOT_PATIENCE: u32 = 40;
const PATIENCE: u32 = 8;

/// A node costs a pass over the live rows, so a dive for this many more rows is quadratic.
const DEEP_NEED: i64 = 1000;

// The fuel for sifting or bounding a node, and for each 1 that it reads.
const FUEL_PER_CALL: Fuel = 50;
const FUEL_PER_SIFTED_ONE: Fuel = 3;
const FUEL_PER_PRICED_ONE: Fuel = 2;

struct Fork {
    /// The rows to try. The next is last.
    children: Vec<Child>,
    /// The row that was tried last.
    tried: Option<Row>,
    /// How many rows are live and how many are chosen, before the next child.
    live: usize,
    chosen: usize,
    /// The prices to start each child from.
    prices: SavedPrices,
    fee_prices: SavedPrices,
}

struct Child {
    row: Row,
    /// A bound on what finishing with this row costs.
    bound: Amount,
}

/// Tests whether a node can be finished with the fees that it has left. The bound on its cost
/// could show that too, but only at a price for a fee that its steps are far too short to reach.
struct FeeLimit<'d> {
    column: Column,
    bound: Bound<'d>,
}

pub struct Descent<'d> {
    node: Node<'d>,
    bound: Bound<'d>,
    fee_limit: Option<FeeLimit<'d>>,
    pub incumbents: &'d mut Incumbents,
    pub nodes: u64,
    /// Solutions that cost more are left for a later pass.
    pub ceiling: u128,
    /// About the root's bound.
    pub root_bound: u128,
    fuel: Fuel,
    tick: &'d mut Tick<'d>,
}

impl<'d> Descent<'d> {
    /// `fee` is the one whose column the `root` has, if it has one.
    pub fn new(
        root: Node<'d>,
        fee: Option<&'d Fee>,
        incumbents: &'d mut Incumbents,
        tick: &'d mut Tick<'d>,
    ) -> Self {
        let fee_limit =
            |fee: &'d Fee| FeeLimit { column: fee.column, bound: Bound::of_fees(&root, fee) };
        Self {
            bound: Bound::new(&root),
            fee_limit: fee.map(fee_limit),
            node: root,
            incumbents,
            nodes: 0,
            ceiling: u128::MAX,
            root_bound: 0,
            fuel: SLICE,
            tick,
        }
    }

    /// Searches from the root, for at most `nodes`. Returns whether that was enough.
    pub fn search(&mut self, nodes: u64) -> ControlFlow<End, bool> {
        let last_node = self.nodes.saturating_add(nodes);
        let root_live = self.node.live;
        let root_chosen = self.node.chosen.len();
        let mut forks = Vec::new();
        self.visit(&mut forks)?;
        let root_prices = self.bound.prices.clone();

        while self.nodes < last_node
            && let Some(fork) = forks.last_mut()
        {
            self.node.retreat(fork.chosen);
            match fork.children.pop() {
                Some(child) if self.can_afford(child.bound) => {
                    self.enter(fork, child.row);
                    self.visit(&mut forks)?;
                }
                _ => {
                    // The children are in order of their bounds, so the rest are no better.
                    forks.pop();
                }
            }
        }

        self.node.retreat(root_chosen);
        self.node.live = root_live;
        self.bound.prices = root_prices;
        ControlFlow::Continue(forks.is_empty())
    }

    /// The most that more rows may cost, if a solution is to gain a place.
    fn budget(&self) -> Option<u128> {
        let most = self.incumbents.worst_cost().checked_sub(1)?.min(self.ceiling);
        most.checked_sub(self.node.cost)
    }

    fn can_afford(&self, cost: Amount) -> bool {
        self.budget().is_some_and(|budget| cost <= Amount::of_total(budget))
    }

    /// Takes `row`, and rules out it and its twins for the later children of `fork`.
    fn enter(&mut self, fork: &mut Fork, row: Row) {
        self.node.live = fork.live;
        if let Some(tried) = fork.tried.replace(row) {
            self.node.drop_twins_of(tried);
        }
        self.node.retain(|_, other| other != row);
        fork.live = self.node.live;
        self.bound.restore(&fork.prices);
        if let Some(limit) = &mut self.fee_limit {
            limit.bound.restore(&fork.fee_prices);
        }
        self.node.take(row);
        self.nodes += 1;
    }

    /// Deals with the current node, which is below `forks`, and adds its own fork if it has one.
    fn visit(&mut self, forks: &mut Vec<Fork>) -> ControlFlow<End> {
        let depth = forks.len();
        let Some(bound) = self.narrow(depth)? else { return ControlFlow::Continue(()) };
        if depth == 0 && self.node.need >= DEEP_NEED {
            self.finish_greedily();
        }
        // Whatever is added to a solution is one too, so it forks all the same.
        self.offer_if_solution();
        forks.push(self.fork(bound, depth));
        ControlFlow::Continue(())
    }

    fn offer_if_solution(&mut self) {
        if self.node.need == 0 {
            let rows = sorted_numbers(&self.node.chosen);
            let solution = Priced { cost: self.node.cost, rows };
            self.node.twins.offer_with_variants(solution, self.incumbents);
        }
    }

    /// Offers what comes of taking each row that is of use, least reduced cost first.
    fn finish_greedily(&mut self) {
        let chosen = self.node.chosen.len();
        let live_rows = self.node.live_rows().iter().copied();
        let mut rows: Vec<_> = self.bound.reduced.iter().copied().zip(live_rows).collect();
        rows.sort_unstable();
        for (_, row) in rows {
            if self.node.fits_and_helps(row) {
                self.node.take(row);
            }
        }
        self.offer_if_solution();
        self.node.retreat(chosen);
    }

    /// Takes forced rows and drops dear ones, until neither is left. Returns a bound on what it
    /// costs to finish the node, unless it is dead or too dear.
    fn narrow(&mut self, depth: usize) -> ControlFlow<End, Option<Amount>> {
        let mut bound = None;
        loop {
            let sifted = self.node.sift();
            self.burn(FUEL_PER_SIFTED_ONE * sifted.ones)?;
            let Some(budget) = self.budget() else { return ControlFlow::Continue(None) };
            if !sifted.is_feasible {
                return ControlFlow::Continue(None);
            }
            match self.node.take_forced() {
                Forcing::Clash => return ControlFlow::Continue(None),
                Forcing::Taken => bound = None,
                Forcing::Nothing if bound.is_some() => return ControlFlow::Continue(bound),
                Forcing::Nothing => {
                    let has_fees_enough = self.limit_fees(depth, sifted.ones)?;
                    if !has_fees_enough {
                        return ControlFlow::Continue(None);
                    }
                    let value = self.raise_bound(budget, depth, sifted.ones)?;
                    if value > Amount::of_total(budget) {
                        return ControlFlow::Continue(None);
                    }
                    self.bound.drop_dear_rows(&mut self.node, value, budget);
                    bound = Some(value);
                }
            }
        }
    }

    fn raise_bound(&mut self, budget: u128, depth: usize, ones: Fuel) -> ControlFlow<End, Amount> {
        let raised = self.bound.raise(&self.node, Amount::of_total(budget), patience(depth));
        self.burn(FUEL_PER_PRICED_ONE * ones * Fuel::from(raised.passes))?;
        if depth == 0 {
            self.root_bound = self.node.cost + raised.value.to_total();
        }
        ControlFlow::Continue(raised.value)
    }

    /// Drops the rows that would call for too many fees. Returns whether the node has enough left.
    fn limit_fees(&mut self, depth: usize, ones: Fuel) -> ControlFlow<End, bool> {
        let Some(limit) = &mut self.fee_limit else { return ControlFlow::Continue(true) };
        let left = self.node.columns[limit.column].room as u128;
        let raised = limit.bound.raise(&self.node, Amount::of_total(left), patience(depth));
        let has_enough = raised.value <= Amount::of_total(left);
        if has_enough {
            limit.bound.drop_dear_rows(&mut self.node, raised.value, left);
        }
        self.burn(FUEL_PER_PRICED_ONE * ones * Fuel::from(raised.passes))?;
        ControlFlow::Continue(has_enough)
    }

    fn fork(&self, bound: Amount, depth: usize) -> Fork {
        let node = &self.node;
        let mut fork = Fork {
            children: self.children(bound),
            tried: None,
            live: node.live,
            chosen: node.chosen.len(),
            prices: SavedPrices::new(),
            fee_prices: SavedPrices::new(),
        };
        if depth.saturating_mul(node.columns.len()) < MOST_SAVED_PRICES {
            fork.prices = self.bound.save(node);
            if let Some(limit) = &self.fee_limit {
                fork.fee_prices = limit.bound.save(node);
            }
        }
        fork
    }

    /// The rows of the column of least degree, or every live row if no column needs one. Of
    /// twins, only the cheapest is a child.
    fn children(&self, bound: Amount) -> Vec<Child> {
        let node = &self.node;
        let mut rows: Vec<(Row, Amount)> = Vec::new();
        let column = node.column_of_least_degree();
        for (&row, &reduced) in node.live_rows().iter().zip(&self.bound.reduced) {
            if column.is_none_or(|column| node.covers(row, column)) {
                rows.push((row, reduced));
            }
        }
        rows.sort_unstable_by_key(|&(row, _)| (node.twins.first(row), node.costs[row], row));
        rows.dedup_by_key(|&mut (row, _)| node.twins.first(row));
        rows.sort_by_key(|&(row, reduced)| (reduced, row));
        if let Some(column) = column {
            // Once this many rows are ruled out, the column has too few left.
            rows.truncate(node.columns[column].degree() as usize);
        }
        let child = |&(row, reduced): &(Row, Amount)| Child {
            row,
            bound: bound + reduced.max(Amount::ZERO),
        };
        rows.iter().rev().map(child).collect()
    }

    /// Pays for some work, and ticks at the end of each slice.
    fn burn(&mut self, fuel: Fuel) -> ControlFlow<End> {
        self.fuel -= FUEL_PER_CALL + fuel;
        if self.fuel < 0 {
            self.fuel = SLICE;
            (self.tick)()?;
        }
        ControlFlow::Continue(())
    }
}

fn patience(depth: usize) -> u32 {
    if depth == 0 { ROOT_PATIENCE } else { PATIENCE }
}
