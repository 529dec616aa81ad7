//! A lower bound on what it costs to finish a node, by Lagrangian relaxation.
//!
//! Give each column any price. A row's *reduced cost* is its cost less the prices of its columns. A
//! solution then costs the prices of what it covers, plus the reduced costs of its rows. The first
//! part is at least each price times its column's need (or room, for a price below zero), and the
//! second is at least the sum of the negative reduced costs. Subgradient steps raise this bound
//! towards that of the linear program. Colours are ignored, which only weakens it.

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::node::Node;
use crate::matrix::{Colour, Column};

/// The share of the terms' size that is taken off the bound: far more than rounding can add.
const SAFETY: f64 = 1e-9;
/// Each live row rounds the prices of its columns too, so it adds this share of each to that size.
const SIZE_PER_ROW: f64 = 1e-5;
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

pub struct Bound {
    pub prices: TiVec<Column, f64>,
    /// For each live row, in the node's order.
    pub reduced: Vec<f64>,
    /// The subgradient: how fast the bound rises with each price.
    slopes: TiVec<Column, f64>,
    direction: TiVec<Column, f64>,
    best_prices: TiVec<Column, f64>,
}

pub struct Raised {
    pub value: f64,
    /// The number of passes over the live rows that it took.
    pub passes: u32,
}

impl Bound {
    /// Starts each column at the least share that any row's cost gives it.
    pub fn new(node: &Node<'_>) -> Self {
        let columns = node.columns.len();
        let mut prices: TiVec<Column, f64> = ti_vec![f64::INFINITY; columns];
        for &row in node.live_rows() {
            let columns = node.matrix.entries(row).iter().map(|entry| entry.column);
            let needy = columns.filter(|&column| node.columns[column].need > 0);
            let share = node.costs[row] as f64 / needy.clone().count() as f64;
            for column in needy {
                prices[column] = prices[column].min(share);
            }
        }
        for price in &mut prices {
            if price.is_infinite() {
                *price = 0.0;
            }
        }
        Self {
            prices,
            reduced: Vec::new(),
            slopes: ti_vec![0.0; columns],
            direction: ti_vec![0.0; columns],
            best_prices: ti_vec![0.0; columns],
        }
    }

    /// Raises the bound until it passes `budget`, or stops closing the gap for `patience` steps.
    pub fn raise(&mut self, node: &Node<'_>, budget: f64, patience: u32) -> Raised {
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
            let squared_length = self.turn(node);
            if squared_length < LEAST_LENGTH {
                break;
            }
            let gap = (budget + 1.0 - best).min(LONGEST_AIM * best.abs() + 1.0);
            self.step(node, pace * gap / squared_length);
            value = self.evaluate(node);
            passes += 1;
            stalled += 1;
            if value > best {
                best = value;
                copy_active(node, &self.prices, &mut self.best_prices);
            } else {
                pace *= slowing;
            }
            if best - milestone > gap / f64::from(PROGRESS_DIVISOR * patience) {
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
    fn turn(&mut self, node: &Node<'_>) -> f64 {
        let mut squared_length = 0.0;
        for &column in &node.active {
            let direction = MOMENTUM * self.direction[column] + self.slopes[column];
            self.direction[column] = direction;
            squared_length += direction * direction;
        }
        squared_length
    }

    /// Moves the prices by `scale` times the direction.
    fn step(&mut self, node: &Node<'_>, scale: f64) {
        for &column in &node.active {
            let state = &node.columns[column];
            let old = self.prices[column];
            let new = old + scale * self.direction[column];
            // The bound has a kink at zero unless need and room are equal.
            let crosses_kink = state.need != state.room && old * new < 0.0;
            self.prices[column] = if crosses_kink { 0.0 } else { new };
        }
    }

    /// The bound at the current prices. Sets the reduced costs and the slopes.
    fn evaluate(&mut self, node: &Node<'_>) -> f64 {
        for &column in &node.active {
            self.slopes[column] = 0.0;
        }
        let mut sum = Sum { value: 0.0, size: 0.0 };
        self.add_rows(node, &mut sum);
        self.add_columns(node, &mut sum);
        sum.value - SAFETY * sum.size
    }

    /// Adds the negative reduced costs, as if just those rows were taken.
    fn add_rows(&mut self, node: &Node<'_>, sum: &mut Sum) {
        self.reduced.clear();
        for &row in node.live_rows() {
            let entries = node.matrix.entries(row).iter();
            let uncoloured = entries.filter(|entry| entry.colour == Colour::NONE);
            let columns = uncoloured.map(|entry| entry.column);
            let price: f64 = columns.clone().map(|column| self.prices[column]).sum();
            let reduced = node.costs[row] as f64 - price;
            // Forcing a row in adds its reduced cost to the bound, so that too must err low.
            self.reduced.push(reduced - SAFETY * reduced.abs());
            if reduced < 0.0 {
                sum.value += reduced;
                sum.size -= reduced;
                for column in columns {
                    self.slopes[column] -= 1.0;
                }
            }
        }
    }

    /// Adds each column's price, for whichever number of rows makes that least.
    fn add_columns(&mut self, node: &Node<'_>, sum: &mut Sum) {
        for &column in &node.active {
            let state = &node.columns[column];
            let price = self.prices[column];
            let least = f64::from(state.need.max(0));
            let most = f64::from(state.room.min(state.size));
            let times = if price > 0.0 {
                least
            } else if price < 0.0 {
                most
            } else {
                // Any number will do, so take the one that leaves the least slope.
                (-self.slopes[column]).clamp(least, most)
            };
            self.slopes[column] += times;
            sum.value += times * price;
            sum.size += price.abs() * (most + SIZE_PER_ROW * f64::from(state.size));
        }
    }
}

/// A sum, and the size of its terms, which limits what rounding can have added to it.
struct Sum {
    value: f64,
    size: f64,
}

fn copy_active(node: &Node<'_>, from: &TiSlice<Column, f64>, to: &mut TiSlice<Column, f64>) {
    for &column in &node.active {
        to[column] = from[column];
    }
}
