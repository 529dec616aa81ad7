//! A running guess at what the whole tree will cost, by which the plan sizes a turn.
//!
//! Its probes are seeded and paid for in fuel, so the guess is the same on every run.

use crate::fuel::{Fuel, SLICE};
use crate::tree::{Prober, Route, Tree};

/// All the probes together take one part in this many of the fuel that the search has taken.
const SHARE: f64 = 32.0;
/// Beyond this much fuel, which buys hundreds of probes of most trees, a sparing forecaster takes a far
/// smaller share.
const AMPLE_FUEL: f64 = 2.0 * SLICE as f64;
const SPARING_SHARE: f64 = 256.0;
/// The most fuel for the probes of one forecast, since no tick falls among them.
const MOST_FUEL: Fuel = 10 * SLICE;
/// Added to the fuel of each probe, so that probes of a tiny tree use up their share too.
const PROBE_OVERHEAD: Fuel = 100;
/// Stands in for the fuel of a node where the probes give no ratio: they have entered no node, or
/// the tree is past the range of `f64`.
const FALLBACK_NODE_COST: f64 = 1000.0;

#[derive(Clone, Copy)]
pub(super) struct Forecast {
    /// The nodes of the whole tree.
    pub nodes: f64,
    /// The fuel that backtracking spends on each.
    pub node_cost: f64,
}

/// Keeps totals over the probes so far. It sets up nothing before its first forecast.
pub(super) struct Forecaster<'m> {
    tree: Tree<'m>,
    pieces: Vec<Route>,
    prober: Option<Prober<'m>>,
    probes: f64,
    nodes: f64,
    work: f64,
    fuel: Fuel,
    is_sparing: bool,
}

impl<'m> Forecaster<'m> {
    pub fn new(tree: &Tree<'m>, pieces: &[Route]) -> Self {
        Self {
            tree: tree.clone(),
            pieces: pieces.to_vec(),
            prober: None,
            probes: 0.0,
            nodes: 0.0,
            work: 0.0,
            fuel: 0,
            is_sparing: false,
        }
    }

    /// Has it take less from now on, since little still hangs on its guess.
    pub fn be_sparing(&mut self) {
        self.is_sparing = true;
    }

    /// Probes as much more as a search that has visited `nodes_done` can afford.
    pub fn forecast(&mut self, nodes_done: u64) -> Forecast {
        let most_fuel = self.fuel + MOST_FUEL;
        loop {
            let node_cost = self.node_cost();
            let share = self.share_of(nodes_done as f64 * node_cost);
            if self.probes > 0.0 && self.fuel >= share.min(most_fuel) {
                return Forecast { nodes: self.nodes / self.probes, node_cost };
            }
            self.probe();
        }
    }

    fn share_of(&self, work: f64) -> Fuel {
        let most = if self.is_sparing { AMPLE_FUEL + work / SPARING_SHARE } else { f64::INFINITY };
        most.min(work / SHARE) as Fuel
    }

    fn node_cost(&self) -> f64 {
        let ratio = self.work / self.nodes;
        if ratio.is_finite() { ratio } else { FALLBACK_NODE_COST }
    }

    fn probe(&mut self) {
        let prober = self.prober.get_or_insert_with(|| Prober::new(&self.tree, 0));
        let probe = prober.probe_any(&self.pieces);
        self.probes += 1.0;
        self.nodes += probe.nodes;
        self.work += probe.work;
        self.fuel += probe.fuel + PROBE_OVERHEAD;
    }
}
