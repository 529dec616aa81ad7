//! Knuth's estimate of a tree's size: follow one random way down, and suppose that the children not
//! taken are like the one that was. The mean over many such probes is the true size.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::bits::Shape;
use super::route::Route;
use super::shared::Tree;
use super::walker::{NodeKind, Walker};
use crate::fuel::Fuel;

/// A probe stays in the root's engine, where a search would move to a smaller one. So a node is
/// taken to cost a search at most this many steps of `bits` that is just wide enough for it.
const PACKED_STEPS_PER_NODE: Fuel = 3;

pub(crate) struct Prober<'m> {
    pub walker: Walker<'m>,
    random: Pcg64,
}

/// One probe's guess, and what it took.
#[derive(Clone, Copy, Default)]
pub(crate) struct Probe {
    pub nodes: f64,
    pub solutions: f64,
    /// The fuel that a search would spend on those nodes.
    pub work: f64,
    /// The fuel of the probe itself.
    pub fuel: Fuel,
}

impl<'m> Prober<'m> {
    pub fn new(tree: &Tree<'m>, seed: u64) -> Self {
        Self { walker: Walker::new(tree), random: Pcg64::seed_from_u64(seed) }
    }

    pub fn probe(&mut self, route: &Route) -> Probe {
        let root_shape = Shape::of(&route.root.residue);
        let mut steps = &route.steps[..];
        let mut node = self.walker.go_to_root(&route.root);
        let mut probe = Probe { fuel: self.walker.refuel(), ..Probe::default() };
        // The number of nodes that the current one stands for.
        let mut weight = 1.0;
        while let NodeKind::Fork { width, live } = node {
            let children = steps.first().cloned().unwrap_or(0..width);
            let child = self.random.random_range(children.clone());
            // The rest of a route applies only below its first child.
            steps = match steps {
                [_, rest @ ..] if child == children.start => rest,
                _ => &[],
            };
            node = self.walker.go_to_child(child);

            let fuel = self.walker.refuel();
            let packed = Shape { words: Shape::words_for(live as usize), ..root_shape };
            let node_cost = fuel.min(PACKED_STEPS_PER_NODE * packed.step_cost());
            weight *= children.len() as f64;
            probe.nodes += weight;
            probe.work += weight * node_cost as f64;
            probe.fuel += fuel;
        }
        if let NodeKind::Solution = node {
            probe.solutions = weight;
        }
        probe
    }

    /// A guess at all of `routes` together, from a probe of one. It always takes some fuel.
    pub fn probe_any(&mut self, routes: &[Route]) -> Probe {
        if routes.is_empty() {
            return Probe { fuel: 1, ..Probe::default() };
        }
        // A `u32` takes the same draws from the generator on every target.
        let index = self.random.random_range(0..routes.len() as u32);
        let probe = self.probe(&routes[index as usize]);
        let weight = routes.len() as f64;
        Probe {
            nodes: probe.nodes * weight,
            solutions: probe.solutions * weight,
            work: probe.work * weight,
            fuel: probe.fuel,
        }
    }

    /// The nodes in all of `routes`, from about as many probes as `fuel` buys.
    pub fn nodes_in(&mut self, routes: &[Route], mut fuel: Fuel) -> f64 {
        let mut nodes = 0.0;
        let mut probes = 0.0;
        while fuel > 0 {
            let probe = self.probe_any(routes);
            nodes += probe.nodes;
            probes += 1.0;
            fuel -= probe.fuel;
        }
        nodes / probes
    }
}
