//! The size of a search, before it is run.

use super::run::Run;
use super::source::Goal;
use super::{End, Search};
use crate::fuel::SLICE;
use crate::tree::Prober;

/// What random probes say about a search. Where a few branches hold most of the tree, probes tend
/// to miss them, and then both a mean and its error come out too low.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// The nodes that listing every solution would visit.
    pub nodes: Mean,
    /// The number of solutions.
    pub solutions: Mean,
    /// The probes made.
    pub probes: u64,
    /// [`End::Limit`] if all the probes that were asked for were made.
    pub end: End,
}

/// The mean of a sample. It is infinite if it is past the range of `f64`.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Mean {
    /// The mean.
    pub value: f64,
    /// Its standard error.
    pub error: f64,
}

impl Mean {
    /// Takes in the `count`th value, by Welford's method. Until the end, `error` holds the root of the
    /// sum of squared deviations, since that sum would overflow long before the mean does.
    fn add(&mut self, value: f64, count: f64) {
        if self.value.is_finite() {
            let deviation = value - self.value;
            self.value += deviation / count;
            self.error = self.error.hypot(deviation.min(f64::MAX) * ((count - 1.0) / count).sqrt());
        }
    }
}

impl Search<'_> {
    /// Estimates the search by Knuth's method: each probe follows one random way down the tree.
    /// The same `seed` gives the same estimate.
    pub fn estimate(self, probes: u64, seed: u64) -> Estimate {
        let mut run = Run::new(self, Goal::List);
        let mut prober = Prober::new(&run.tree, seed);
        let (mut nodes, mut solutions) = <(Mean, Mean)>::default();
        let (mut made, mut fuel) = (0, 0);
        while made < probes && run.end.is_none() {
            let probe = prober.probe_any(&run.pieces);
            made += 1;
            nodes.add(probe.nodes, made as f64);
            solutions.add(probe.solutions, made as f64);
            fuel += probe.fuel;
            if fuel > SLICE {
                fuel = 0;
                run.end = run.idle_tick(Some(made as f64 / probes as f64)).break_value();
            }
        }
        for mean in [&mut nodes, &mut solutions] {
            mean.error /= (made as f64 * (made as f64 - 1.0)).max(1.0).sqrt();
        }
        Estimate { nodes, solutions, probes: made, end: run.end.unwrap_or(End::Limit) }
    }
}
