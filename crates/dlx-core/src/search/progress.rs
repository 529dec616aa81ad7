//! Guesses how much of a search is done.
//!
//! The share of top-level branches that is finished misleads on an uneven tree. So the meter sets
//! the nodes visited against an estimate, by random probes, of the nodes in just the parts that are
//! left. It goes by the clock, and so has no say in the course of the search.

use std::time::Duration;

use web_time::Instant;

use super::method::{Method, Outlook};
use crate::fuel::Fuel;
use crate::tree::{Prober, Tree};

/// A search that ends sooner than this pays for no reading.
const FIRST_READING: Duration = Duration::from_millis(500);
/// The least time between readings.
const INTERVAL: Duration = Duration::from_millis(250);
/// The fuel for each reading: under one percent of the interval.
const FUEL: Fuel = 1_500_000;
/// One probe of a huge matrix can take longer than its fuel. So the wait after a reading is at
/// least this many times as long as the reading took.
const LEAST_WAIT_FACTOR: u32 = 50;
/// Readings are noisy, but later ones know more: the mean leans on the last quarter of them.
const RECENCY: f64 = 4.0;

pub(super) struct ProgressMeter<'m> {
    prober: Option<Prober<'m>>,
    next_reading: Instant,
    readings: u32,
    /// A running mean of the size of the whole tree.
    total: f64,
    fraction: Option<f64>,
}

impl<'m> ProgressMeter<'m> {
    pub fn new() -> Self {
        Self {
            prober: None,
            next_reading: Instant::now() + FIRST_READING,
            readings: 0,
            total: 0.0,
            fraction: None,
        }
    }

    pub fn latest(&self) -> Option<f64> {
        self.fraction
    }

    /// The share of `tree` that `method` has dealt with, as of the latest reading.
    pub fn fraction(&mut self, tree: &Tree<'m>, method: &dyn Method) -> Option<f64> {
        let start = Instant::now();
        if start < self.next_reading {
            return self.fraction;
        }
        let Outlook { covered, routes } = method.outlook();
        if routes.is_empty() {
            return None;
        }
        let prober = self.prober.get_or_insert_with(|| Prober::new(tree, 0));
        let left = prober.nodes_in(&routes, FUEL);
        self.total += (covered + left - self.total) / (1.0 + f64::from(self.readings) / RECENCY);
        self.readings += 1;

        // The mean lags behind a tree that keeps growing, and must not make it look finished.
        let total = self.total.max(covered + left / 2.0);
        let fraction = covered / total;
        self.fraction = fraction.is_finite().then_some(fraction);
        self.next_reading = Instant::now() + INTERVAL.max(LEAST_WAIT_FACTOR * start.elapsed());
        self.fraction
    }
}
