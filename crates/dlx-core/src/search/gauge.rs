//! Guesses how much of a search is done.
//!
//! The share of top-level branches that is finished misleads on an uneven tree. So the gauge sets the
//! nodes visited against an estimate, by random probes, of the nodes in just the parts that are left.

use std::time::Duration;

use web_time::Instant;

use super::source::Source;
use crate::tree::{Prober, Tree};

const INTERVAL: Duration = Duration::from_millis(250);
/// The fuel for each reading: under one percent of the interval.
const FUEL: i64 = 1_500_000;

pub(super) struct Gauge<'m> {
    prober: Option<Prober<'m>>,
    due: Instant,
    readings: u32,
    /// A running mean of the size of the whole tree.
    total: f64,
    fraction: Option<f64>,
}

impl<'m> Gauge<'m> {
    pub fn new() -> Self {
        Self {
            prober: None,
            due: Instant::now() + 2 * INTERVAL,
            readings: 0,
            total: 0.0,
            fraction: None,
        }
    }

    pub fn read(&mut self, tree: &Tree<'m>, source: &dyn Source) -> Option<f64> {
        let start = Instant::now();
        if start < self.due {
            return self.fraction;
        }
        let (done, routes) = source.outlook();
        if routes.is_empty() {
            return None;
        }
        let left = self.prober.get_or_insert_with(|| Prober::new(tree, 0)).nodes_in(&routes, FUEL);
        // Readings are noisy, but later ones know more: the mean leans on the last quarter of them.
        self.readings += 1;
        self.total += (done + left - self.total) / (1.0 + f64::from(self.readings - 1) / 4.0);
        let fraction = done / self.total.max(done + left / 2.0);
        self.fraction = fraction.is_finite().then_some(fraction);
        // One probe of a huge matrix can take longer than its fuel.
        self.due = Instant::now() + INTERVAL.max(50 * start.elapsed());
        self.fraction
    }
}
