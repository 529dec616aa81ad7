//! A lower bound on what it costs to finish a node, by Lagrangian relaxation.
//!
//! Give each column any price. A row's *reduced cost* is its cost less the prices of its columns. A
//! solution then costs the prices of what it covers, plus the reduced costs of its rows. The first
//! part is at least each price times its column's need (or room, for a price below zero), and the
//! second is at least the sum of the negative reduced costs. Subgradient steps raise this bound
//! towards that of the linear program. Colours are ignored, which only weakens it.
//!
//! Only the steps are in floating point. The sums are exact, so the bound tells apart costs that
//! differ in their last digit, however large they are.

use std::cmp::Ordering;

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::amount::Amount;
use super::fee::Fee;
use super::fit::fitted_prices;
use super::node::Node;
use crate::matrix::{Colour, Column, Row};

/// How much of the last direction a step keeps. It damps the zigzag of plain subgradients.
const MOMENTUM: f64 = 0.7;
/// A direction whose squared length is below this leads nowhere, and is not divided by.
const LEAST_LENGTH: f64 = 1e-9;
/// A step aims at most this share above the bound. A poor incumbent would make it far too long.
const LONGEST_AIM: f64 = 0.2;
/// Even a bound that keeps gaining gets only this many passes for each step of patience.
const PASSES_PER_PATIENCE: u32 = 30;
/// A gain is progress if it is more than the gap divided by this many times the patience.
const PROGRESS_DIVISOR: u32 = 4;
/// The slope of a column that needs many rows is as many times steeper, and would drown the others,
/// so a need above some limit shortens its price's steps in proportion. No one limit suits all: at
/// 1, columns that need about ten rows each stall far below the bound that equal steps reach, and
/// at 16 others do. So each is tried in turn.
const STEEP_NEEDS: [i32; 2] = [16, 1];

pub struct Bound<'c> {
    /// What it is a bound on.
    costs: &'c TiSlice<Row, u64>,
    pub prices: TiVec<Column, Amount>,
    /// For each live row, in the node's order.
    pub reduced: Vec<Amount>,
    /// The subgradient: how fast the bound rises with each price.
    slopes: TiVec<Column, i32>,
    direction: TiVec<Column, f64>,
    /// The weights for each of the [`STEEP_NEEDS`], unless they are the same.
    scalings: Vec<Weights>,
    /// A column whose price stays at zero.
    free_column: Option<Column>,
    best_prices: TiVec<Column, Amount>,
}

/// How long the steps of each price are.
type Weights = TiVec<Column, f64>;

pub type SavedPrices = Vec<(Column, Amount)>;

pub struct Raised {
    pub value: Amount,
    /// The number of passes over the live rows that it took.
    pub passes: u32,
}

impl<'c> Bound<'c> {
    /// A bound on the node's costs.
    pub fn new(node: &Node<'c>) -> Self {
        let mut bound = Self::unpriced(node, node.costs, None);
        if let Some(prices) = fitted_prices(node) {
            bound.prices = prices;
        }
        bound.share_out(node);
        bound
    }

    /// A bound on the number of fees that the node's other columns call for.
    pub fn of_fees(node: &Node<'_>, fee: &'c Fee) -> Self {
        let mut bound = Self::unpriced(node, &fee.times, Some(fee.column));
        bound.share_out(node);
        bound
    }

    fn unpriced(
        node: &Node<'_>,
        costs: &'c TiSlice<Row, u64>,
        free_column: Option<Column>,
    ) -> Self {
        let columns = node.columns.len();
        let mut scalings = Vec::from(STEEP_NEEDS.map(|steep| weights(node, steep, free_column)));
        scalings.dedup();
        Self {
            costs,
            prices: ti_vec![Amount::ZERO; columns],
            reduced: Vec::new(),
            slopes: ti_vec![0; columns],
            direction: ti_vec![0.0; columns],
            scalings,
            free_column,
            best_prices: ti_vec![Amount::ZERO; columns],
        }
    }

    /// Adds to each price the least share that any row gives it of that row's reduced cost.
    fn share_out(&mut self, node: &Node<'_>) {
        let mut least_shares: TiVec<Column, Option<Amount>> = ti_vec![None; node.columns.len()];
        for &row in node.live_rows() {
            let columns = node.matrix.entries(row).iter().map(|entry| entry.column);
            let needy = columns.filter(|&column| {
                node.columns[column].need > 0 && Some(column) != self.free_column
            });
            let cost = Amount::from(self.costs[row]);
            let rest = needy.clone().fold(cost, |rest, column| rest - self.prices[column]);
            let share = rest / needy.clone().count().max(1);
            for column in needy {
                let least = least_shares[column].get_or_insert(share);
                *least = share.min(*least);
            }
        }
        for (price, share) in self.prices.iter_mut().zip(least_shares) {
            *price = (*price + share.unwrap_or(Amount::ZERO)).as_price();
        }
    }

    /// The prices of the node's active columns.
    pub fn save(&self, node: &Node<'_>) -> SavedPrices {
        node.active.iter().map(|&column| (column, self.prices[column])).collect()
    }

    pub fn restore(&mut self, saved: &SavedPrices) {
        for &(column, price) in saved {
            self.prices[column] = price;
        }
    }

    /// Drops the rows that would take the bound, which is at `value`, or the cost past `budget`.
    pub fn drop_dear_rows(&mut self, node: &mut Node<'_>, value: Amount, budget: u128) {
        let most = Amount::of_total(budget);
        let costs = self.costs;
        let is_cheap =
            |row: Row, reduced: Amount| value + reduced <= most && u128::from(costs[row]) <= budget;
        let rows = node.live_rows().iter().zip(&self.reduced);
        if rows.clone().all(|(&row, &reduced)| is_cheap(row, reduced)) {
            return;
        }
        let kept = rows.filter(|&(&row, &reduced)| is_cheap(row, reduced));
        let kept_reduced = kept.map(|(_, &reduced)| reduced).collect();
        node.retain(|place, row| is_cheap(row, self.reduced[place]));
        self.reduced = kept_reduced;
    }

    /// Raises the bound until it passes `budget`, or no scaling takes it further.
    pub fn raise(&mut self, node: &Node<'_>, budget: Amount, patience: u32) -> Raised {
        let mut raised = self.climb(node, 0, budget, patience);
        for scaling in 1..self.scalings.len() {
            if raised.value > budget {
                break;
            }
            let higher = self.climb(node, scaling, budget, patience);
            raised.value = higher.value;
            raised.passes += higher.passes;
        }
        raised
    }

    /// Steps until the bound passes `budget`, or stops closing the gap for `patience` steps.
    fn climb(&mut self, node: &Node<'_>, scaling: usize, budget: Amount, patience: u32) -> Raised {
        for &column in &node.active {
            self.direction[column] = 0.0;
        }
        let mut value = self.evaluate(node);
        let mut passes = 1;
        let mut best = value;
        copy_active(node, &self.prices, &mut self.best_prices);

        // The bound at the latest progress, and the steps since.
        let mut milestone = value;
        let mut stalled = 0;
        // Steps shorten whenever one fails, and the more slowly the more patience there is.
        let mut pace = 1.0;
        let slowing = 1.0 - 2.0 / (f64::from(patience) + 2.0);

        while best <= budget && stalled < patience && passes < PASSES_PER_PATIENCE * patience {
            let squared_length = self.turn(node, scaling);
            if squared_length < LEAST_LENGTH {
                break;
            }
            let to_budget = (budget - best).to_f64() + 1.0;
            let gap = to_budget.min(LONGEST_AIM * best.to_f64().abs() + 1.0);
            self.step(node, scaling, pace * gap / squared_length);
            value = self.evaluate(node);
            passes += 1;
            stalled += 1;
            if value > best {
                best = value;
                copy_active(node, &self.prices, &mut self.best_prices);
            } else {
                pace *= slowing;
            }
            if (best - milestone).to_f64() > gap / f64::from(PROGRESS_DIVISOR * patience) {
                milestone = best;
                stalled = 0;
            }
        }
        if value < best {
            // The reduced costs must be those of the best prices.
            copy_active(node, &self.best_prices, &mut self.prices);
            best = self.evaluate(node);
        }
        Raised { value: best, passes }
    }

    /// Bends the direction towards the slopes. Returns its squared length.
    fn turn(&mut self, node: &Node<'_>, scaling: usize) -> f64 {
        let weights = &self.scalings[scaling];
        let mut squared_length = 0.0;
        for &column in &node.active {
            let direction = MOMENTUM * self.direction[column] + f64::from(self.slopes[column]);
            self.direction[column] = direction;
            squared_length += weights[column] * direction * direction;
        }
        squared_length
    }

    /// Moves the prices by `length` times the direction.
    fn step(&mut self, node: &Node<'_>, scaling: usize, length: f64) {
        let weights = &self.scalings[scaling];
        for &column in &node.active {
            let state = &node.columns[column];
            let old = self.prices[column];
            let new = old.moved_by(length * weights[column] * self.direction[column]);
            // The bound has a kink at zero unless need and room are equal.
            let crosses_kink = state.need != state.room && old.has_opposite_sign(new);
            self.prices[column] = if crosses_kink { Amount::ZERO } else { new };
        }
    }

    /// The bound at the current prices. Sets the reduced costs and the slopes.
    fn evaluate(&mut self, node: &Node<'_>) -> Amount {
        for &column in &node.active {
            self.slopes[column] = 0;
        }
        let of_rows = self.price_rows(node);
        of_rows + self.price_columns(node)
    }

    /// The sum of the negative reduced costs, as if just those rows were taken.
    fn price_rows(&mut self, node: &Node<'_>) -> Amount {
        let mut sum = Amount::ZERO;
        self.reduced.clear();
        for &row in node.live_rows() {
            let entries = node.matrix.entries(row).iter();
            let uncoloured = entries.filter(|entry| entry.colour == Colour::NONE);
            let columns = uncoloured.map(|entry| entry.column);
            let cost = Amount::from(self.costs[row]);
            let reduced = columns.clone().fold(cost, |rest, column| rest - self.prices[column]);
            self.reduced.push(reduced);
            if reduced < Amount::ZERO {
                sum = sum + reduced;
                for column in columns {
                    self.slopes[column] -= 1;
                }
            }
        }
        sum
    }

    /// The sum of each column's price, for whichever number of rows makes that least.
    fn price_columns(&mut self, node: &Node<'_>) -> Amount {
        let mut sum = Amount::ZERO;
        for &column in &node.active {
            let state = &node.columns[column];
            let price = self.prices[column];
            let least = state.need.max(0);
            let most = state.room.min(state.size);
            let times = match price.cmp(&Amount::ZERO) {
                Ordering::Greater => least,
                Ordering::Less => most,
                // Any number will do, so take the one that leaves the least slope.
                Ordering::Equal => (-self.slopes[column]).clamp(least, most),
            };
            self.slopes[column] += times;
            sum = sum + price * times;
        }
        sum
    }
}

fn weights(node: &Node<'_>, steep_need: i32, free_column: Option<Column>) -> Weights {
    let weight = |need: i32| f64::from(steep_need) / f64::from(need.max(steep_need));
    let mut weights: Weights = node.columns.iter().map(|state| weight(state.need)).collect();
    if let Some(column) = free_column {
        weights[column] = 0.0;
    }
    weights
}

fn copy_active(node: &Node<'_>, from: &TiSlice<Column, Amount>, to: &mut TiSlice<Column, Amount>) {
    for &column in &node.active {
        to[column] = from[column];
    }
}
