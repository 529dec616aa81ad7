//! A lower bound on what it costs to finish a node, by Lagrangian relaxation.
//!
//! Give each column any price. A row's *reduced cost* is its cost less the prices of its columns. A
//! solution then costs the prices of what it covers, plus the reduced costs of its rows. The first
//! part is at least each price times its column's need (or room, for a price below zero), and the
//! second is at least the sum of the negative reduced costs. Subgradient steps raise this bound
//! towards that of the linear program. Colours are ignored, which only weakens it.

use super::node::Node;
use crate::matrix::PLAIN;

/// The share of the terms' size that is taken off the bound: far more than rounding can add.
const SAFETY: f64 = 1e-9;
/// How much of the last direction a step keeps. It damps the zigzag of plain subgradients.
const MOMENTUM: f64 = 0.7;

pub struct Bound {
    /// For each column.
    pub prices: Vec<f64>,
    /// For each live row, in the node's order.
    pub reduced: Vec<f64>,
    /// Scratch, for each column.
    slopes: Vec<f64>,
    direction: Vec<f64>,
    best_prices: Vec<f64>,
}

impl Bound {
    /// Starts each column at the least share that any row's cost gives it.
    pub fn new(node: &Node<'_>) -> Self {
        let zeros = vec![0.0; node.columns.len()];
        let mut prices = vec![f64::INFINITY; zeros.len()];
        for &row in node.live_rows() {
            let columns = node.matrix.entries(row).iter().map(|entry| entry.column as usize);
            let needy = columns.filter(|&column| node.columns[column].need > 0);
            let share = node.costs[row as usize] as f64 / needy.clone().count() as f64;
            needy.for_each(|column| prices[column] = prices[column].min(share));
        }
        prices.iter_mut().filter(|price| price.is_infinite()).for_each(|price| *price = 0.0);
        Self {
            prices,
            reduced: Vec::new(),
            slopes: zeros.clone(),
            direction: zeros.clone(),
            best_prices: zeros,
        }
    }

    /// Raises the bound until it passes `budget`, or stops closing the gap for `patience` steps.
    /// Returns the bound, and the number of passes over the live rows.
    pub fn raise(&mut self, node: &Node<'_>, budget: f64, patience: u32) -> (f64, usize) {
        let active = || node.active.iter().map(|&column| column as usize);
        active().for_each(|column| self.direction[column] = 0.0);
        let mut value = self.evaluate(node);
        let (mut best, mut passes, mut stalled, mut pace) = (value, 1, 0, 1.0);
        let mut milestone = value;
        active().for_each(|column| self.best_prices[column] = self.prices[column]);
        while best <= budget && stalled < patience && passes < 30 * patience as usize {
            let mut length = 0.0;
            for column in active() {
                self.direction[column] = MOMENTUM * self.direction[column] + self.slopes[column];
                length += self.direction[column] * self.direction[column];
            }
            if length < 1e-9 {
                break;
            }
            // A poor incumbent would make the steps far too long.
            let gap = (budget + 1.0 - best).min(0.2 * best.abs() + 1.0);
            for column in active() {
                let (old, state) = (self.prices[column], node.columns[column]);
                let new = old + pace * gap / length * self.direction[column];
                // The bound has a kink at zero unless need and room are equal.
                self.prices[column] =
                    if state.need != state.room && old * new < 0.0 { 0.0 } else { new };
            }
            value = self.evaluate(node);
            (passes, stalled) = (passes + 1, stalled + 1);
            if value > best {
                best = value;
                active().for_each(|column| self.best_prices[column] = self.prices[column]);
            } else {
                pace *= 1.0 - 2.0 / (f64::from(patience) + 2.0);
            }
            if best - milestone > gap / f64::from(4 * patience) {
                (milestone, stalled) = (best, 0);
            }
        }
        if value < best {
            active().for_each(|column| self.prices[column] = self.best_prices[column]);
            best = self.evaluate(node);
        }
        (best, passes)
    }

    /// The bound at the current prices. Sets the reduced costs and the slopes.
    fn evaluate(&mut self, node: &Node<'_>) -> f64 {
        node.active.iter().for_each(|&column| self.slopes[column as usize] = 0.0);
        let (mut bound, mut size) = (0.0, 0.0);
        self.reduced.clear();
        for &row in node.live_rows() {
            let columns = node
                .matrix
                .entries(row)
                .iter()
                .filter(|e| e.tint == PLAIN)
                .map(|e| e.column as usize);
            let reduced = node.costs[row as usize] as f64
                - columns.clone().map(|c| self.prices[c]).sum::<f64>();
            // Forcing a row in adds its reduced cost to the bound, so that too must err low.
            self.reduced.push(reduced - SAFETY * reduced.abs());
            if reduced < 0.0 {
                bound += reduced;
                size -= reduced;
                columns.for_each(|column| self.slopes[column] -= 1.0);
            }
        }
        for column in node.active.iter().map(|&column| column as usize) {
            let (state, price) = (node.columns[column], self.prices[column]);
            let (least, most) =
                (f64::from(state.need.max(0)), f64::from(state.room.min(state.size)));
            let times = if price > 0.0 {
                least
            } else if price < 0.0 {
                most
            } else {
                (-self.slopes[column]).clamp(least, most)
            };
            self.slopes[column] += times;
            bound += times * price;
            size += price.abs() * (most + 1e-5 * f64::from(state.size));
        }
        bound - SAFETY * size
    }
}
