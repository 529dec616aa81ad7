//! The size of a search, before it is run.

use std::fmt;
use std::time::Duration;

use dlx_core::{Document, End, Matrix};
use serde::Serialize;
use web_time::Instant;

use super::scope::Scope;
use crate::error::Error;
use crate::host::Host;
use crate::page::Page;
use crate::record::Record;
use crate::request::Request;
use crate::search::search;
use crate::words::about;

/// How long the real search is run, to learn its speed: enough to outweigh its start.
const TRIAL: Duration = Duration::from_millis(200);

/// Asks how long a search would take, and how many solutions it would find.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    /// Which part to probe.
    pub scope: Scope,
    /// How many random probes to make, or else fewer for a larger matrix.
    pub probes: Option<u64>,
    /// The seed of the probes.
    pub seed: u64,
}

/// What the probes say.
#[derive(Clone, Debug, Serialize)]
pub struct Estimated {
    /// The nodes that listing every solution would visit.
    pub nodes: Mean,
    /// The number of solutions.
    pub solutions: Mean,
    /// The time on one thread, without remembering or analysis.
    pub seconds: Mean,
    /// The probes made.
    pub probes: u64,
}

/// A mean and its standard error. It prints as `92 ± 1.50`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mean {
    /// It is infinite if it is past the range of `f64`.
    pub mean: f64,
    /// Its standard error.
    pub error: f64,
}

impl<'d> Request<Document<'d>> for Estimate {
    type Record<'p>
        = Estimated
    where
        'd: 'p;

    fn run<'p>(
        &self,
        document: &'p Document<'d>,
        host: &impl Host,
    ) -> Result<Self::Record<'p>, Error> {
        let matrix = document.matrix();
        let probes = self.probes.unwrap_or_else(|| usual_probes(matrix));
        let estimate = self.scope.search(matrix, None, host).estimate(probes, self.seed);
        let nodes = Mean::from(estimate.nodes);
        let probes = estimate.probes;
        if estimate.end != End::Limit {
            return Err(Error::Stopped { so_far: format!("{nodes} nodes from {probes} probes") });
        }
        let seconds = seconds(matrix, nodes, host);
        Ok(Estimated { nodes, solutions: estimate.solutions.into(), seconds, probes })
    }
}

/// A probe's work grows with the ones in the matrix, so this keeps the whole work about the same.
fn usual_probes(matrix: &Matrix) -> u64 {
    const ONES_IN_ALL: u64 = 1_000_000_000;
    /// With fewer, the standard error itself would mean little.
    const FEWEST: u64 = 20;
    /// The error falls only with the square root, so more would add little.
    const MOST: u64 = 100_000;

    let ones: u64 = (0..matrix.rows()).map(|row| matrix.row(row).count() as u64).sum();
    (ONES_IN_ALL / (ones + 1)).clamp(FEWEST, MOST)
}

/// The time that so many nodes take, on one thread and without remembering or analysis.
fn seconds(matrix: &Matrix, nodes: Mean, host: &impl Host) -> Mean {
    let start = Instant::now();
    let trial =
        search(matrix, None, host).threads(1).memory(0).analyse(false).timeout(TRIAL).count();
    let elapsed = start.elapsed().as_secs_f64();
    if trial.end == End::Exhausted {
        return Mean { mean: elapsed, error: 0.0 };
    }
    let per_node = elapsed / trial.nodes.max(1) as f64;
    Mean { mean: nodes.mean * per_node, error: nodes.error * per_node }
}

impl Record for Estimated {
    fn write_text(&self, page: &mut Page<'_>) {
        let Self { nodes, solutions, seconds, probes } = self;
        page.line(&format!("nodes      {nodes}"));
        if solutions.mean > 0.0 {
            page.line(&format!("solutions  {solutions}"));
        } else {
            page.line("solutions  none met: there are none, or they are rare");
        }
        page.line(&format!(
            "seconds    {} ± {}: {} on one thread, without remembering or analysis",
            rounded(seconds.mean),
            rounded(seconds.error),
            about(seconds.mean),
        ));
        page.line(&format!("probes     {probes}; ± is one standard error"));
    }
}

impl From<dlx_core::Mean> for Mean {
    fn from(mean: dlx_core::Mean) -> Self {
        Self { mean: mean.value, error: mean.error }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rounded(self.mean))?;
        if self.mean.is_finite() {
            write!(f, " ± {}", rounded(self.error))?;
        }
        Ok(())
    }
}

/// To a few figures, as an estimate deserves: `1.25`, `125` or `1.25e7`.
fn rounded(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        10.0..1e5 => format!("{value:.0}"),
        _ if value.is_finite() => format!("{value:.2e}"),
        _ => "over 1e308".to_owned(),
    }
}
