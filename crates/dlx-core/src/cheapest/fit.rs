//! Prices that account for nearly all of every cost, where there are such.
//!
//! Each column may add a large sum of its own to its rows. All solutions then cost nearly the same,
//! and subgradient steps are far too coarse to find those sums to their last digit. A least-squares
//! fit does find them: conjugate gradients run in floating point, and each round corrects the
//! exact error that the rounds before it left.

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::amount::Amount;
use super::node::Node;
use crate::matrix::{Column, Row};

/// Subgradient steps reach the last digit of costs below this by themselves.
const LARGE_COST: u64 = 1 << 14;
/// The steps of the first round. Each later round has twice as many, up to the most.
const FIRST_STEPS: usize = 8;
const MOST_STEPS: usize = 1024;
/// Rounds go on while each divides the squared error by this.
const LEAST_GAIN: f64 = 4.0;
/// A fit is of use if it leaves this share of the squared costs: a hundredth of a typical cost.
const USEFUL_ERROR: f64 = 1e-4;
/// A round ends when its squared gradient has shrunk by this, below which lies only rounding.
const SETTLED: f64 = 1e-24;

/// Prices for the columns that take an exact number of rows, if they nearly add up to each cost.
pub fn fitted_prices(node: &Node<'_>) -> Option<TiVec<Column, Amount>> {
    if node.live_rows().iter().all(|&row| node.costs[row] < LARGE_COST) {
        return None;
    }
    let mut prices: TiVec<Column, Amount> = ti_vec![Amount::ZERO; node.columns.len()];
    let mut errors = errors_at(node, &prices);
    let squared_costs = squared_length(&errors);
    let mut steps = FIRST_STEPS;
    loop {
        let error_before = squared_length(&errors);
        for (price, step) in prices.iter_mut().zip(least_squares(node, errors, steps)) {
            *price = price.moved_by(step);
        }
        errors = errors_at(node, &prices);
        let error = squared_length(&errors);
        let has_gained = LEAST_GAIN * error < error_before;
        if !has_gained {
            return (error < USEFUL_ERROR * squared_costs).then_some(prices);
        }
        steps = MOST_STEPS.min(2 * steps);
    }
}

/// For each live row, its cost less the prices of its columns.
fn errors_at(node: &Node<'_>, prices: &TiSlice<Column, Amount>) -> Vec<f64> {
    let error = |&row: &Row| {
        let cost = Amount::from(node.costs[row]);
        exact_columns(node, row).fold(cost, |rest, column| rest - prices[column]).to_f64()
    };
    node.live_rows().iter().map(error).collect()
}

/// The change of prices that best cancels `errors`, as far as this many `steps` find it.
fn least_squares(node: &Node<'_>, mut errors: Vec<f64>, steps: usize) -> TiVec<Column, f64> {
    let mut change: TiVec<Column, f64> = ti_vec![0.0; node.columns.len()];
    let mut direction = sums_by_column(node, &errors);
    let mut squared_gradient = squared_length(&direction.raw);
    let settled = SETTLED * squared_gradient;
    for _ in 0..steps {
        let effects = sums_by_row(node, &direction);
        let squared_effect = squared_length(&effects);
        if squared_gradient <= settled || squared_effect == 0.0 {
            break;
        }
        let length = squared_gradient / squared_effect;
        for (change, direction) in change.iter_mut().zip(&direction) {
            *change += length * direction;
        }
        for (error, effect) in errors.iter_mut().zip(&effects) {
            *error -= length * effect;
        }

        let gradient = sums_by_column(node, &errors);
        let squared_before = squared_gradient;
        squared_gradient = squared_length(&gradient.raw);
        for (direction, gradient) in direction.iter_mut().zip(&gradient) {
            *direction = gradient + squared_gradient / squared_before * *direction;
        }
    }
    change
}

fn sums_by_row(node: &Node<'_>, values: &TiSlice<Column, f64>) -> Vec<f64> {
    let sum = |&row: &Row| exact_columns(node, row).map(|column| values[column]).sum();
    node.live_rows().iter().map(sum).collect()
}

fn sums_by_column(node: &Node<'_>, values: &[f64]) -> TiVec<Column, f64> {
    let mut sums: TiVec<Column, f64> = ti_vec![0.0; node.columns.len()];
    for (&row, value) in node.live_rows().iter().zip(values) {
        for column in exact_columns(node, row) {
            sums[column] += value;
        }
    }
    sums
}

/// The columns of `row` whose price every solution pays equally often.
fn exact_columns(node: &Node<'_>, row: Row) -> impl Iterator<Item = Column> {
    let columns = node.matrix.entries(row).iter().map(|entry| entry.column);
    columns.filter(|&column| node.columns[column].need == node.columns[column].room)
}

fn squared_length(values: &[f64]) -> f64 {
    values.iter().map(|value| value * value).sum()
}
