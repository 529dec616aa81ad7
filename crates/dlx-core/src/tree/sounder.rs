//! Guesses a tree's size more steadily than plain probes do, for the same fuel.
//!
//! Where half of all nodes are dead, few probes get down to where the bulk of the tree is, and most guesses are
//! many times too low. So these probes stop at the first subtree that is small, and walk all of it.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::route::{Route, only_child};
use super::shared::Tree;
use super::walker::{NodeKind, Walker};
use crate::fuel::Fuel;

/// A small subtree takes at most this much: some hundreds of nodes.
const SMALL_SUBTREE: Fuel = 50_000;
/// Added to the fuel of each probe, so that probes of a tiny tree use up their share too.
const PROBE_OVERHEAD: Fuel = 100;

pub(crate) struct Sounder<'m> {
    walker: Walker<'m>,
    random: Pcg64,
    /// A fork with this many live rows has turned out not to be small.
    too_many_rows: u32,
}

impl<'m> Sounder<'m> {
    pub fn new(tree: &Tree<'m>) -> Self {
        let mut walker = Walker::new(tree);
        walker.set_quota(u64::MAX);
        Self { walker, random: Pcg64::seed_from_u64(0), too_many_rows: u32::MAX }
    }

    /// The nodes below some whole `routes`, from about as many probes as `fuel` buys.
    pub fn nodes_in(&mut self, routes: &[Route], fuel: Fuel) -> f64 {
        let mean_nodes = |route| {
            let end = self.walker.fuel_spent() + fuel / routes.len() as Fuel;
            let mut nodes = 0.0;
            let mut probes = 0;
            while probes == 0 || self.walker.fuel_spent() + PROBE_OVERHEAD * probes < end {
                nodes += self.probe(route);
                probes += 1;
            }
            nodes / probes as f64
        };
        routes.iter().map(mean_nodes).sum()
    }

    fn probe(&mut self, whole: &Route) -> f64 {
        let mut route = whole.clone();
        let mut node = self.walker.go_to(&route);
        let mut nodes = 0.0;
        // The number of nodes that the current one stands for.
        let mut weight = 1.0;
        while let NodeKind::Fork { width, live } = node {
            if live < self.too_many_rows {
                if let Some(below) = self.walker.nodes_below(width, SMALL_SUBTREE) {
                    return nodes + weight * below as f64;
                }
                // Each failure takes the whole of its fuel, so there must be few.
                self.too_many_rows = live - live / 3;
                self.walker.go_to(&route);
            }
            let child = self.random.random_range(0..width);
            route.steps.push(only_child(child));
            node = self.walker.go_to_child(child);
            weight *= f64::from(width);
            nodes += weight;
        }
        nodes
    }
}
