//! The size of a search, before it is run.

use super::run::Run;
use crate::fuel::SLICE;
use crate::report::End;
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

pub(super) fn estimate(mut run: Run<'_>, probes: u64, seed: u64) -> Estimate {
    let mut prober = Prober::new(&run.tree, seed);
    let mut nodes = RunningMean::default();
    let mut solutions = RunningMean::default();
    let mut made = 0;
    let mut fuel_since_tick = 0;
    let mut end = run.early_end;
    while made < probes && end.is_none() {
        let probe = prober.probe_any(&run.pieces);
        made += 1;
        nodes.add(probe.nodes);
        solutions.add(probe.solutions);
        fuel_since_tick += probe.fuel;
        if fuel_since_tick > SLICE {
            fuel_since_tick = 0;
            let fraction = made as f64 / probes as f64;
            end = run.control.tick_without_nodes(0, Some(fraction)).break_value();
        }
    }
    Estimate {
        nodes: nodes.finish(),
        solutions: solutions.finish(),
        probes: made,
        end: end.unwrap_or(End::Limit),
    }
}

/// A mean and its error, by Welford's method.
#[derive(Default)]
struct RunningMean {
    count: u64,
    mean: f64,
    /// The root of the sum of squared deviations. That sum would overflow long before the mean.
    spread: f64,
}

impl RunningMean {
    fn add(&mut self, value: f64) {
        self.count += 1;
        if self.mean.is_finite() {
            let count = self.count as f64;
            let deviation = value - self.mean;
            self.mean += deviation / count;
            let weight = ((count - 1.0) / count).sqrt();
            // The first weight is 0, and infinity times 0 is not a number.
            self.spread = self.spread.hypot(deviation.min(f64::MAX) * weight);
        }
    }

    fn finish(self) -> Mean {
        let count = self.count as f64;
        let divisor = (count * (count - 1.0)).max(1.0).sqrt();
        Mean { value: self.mean, error: self.spread / divisor }
    }
}
