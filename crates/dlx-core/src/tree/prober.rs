//! Knuth's estimate of a tree's size: follow one random way down, and suppose that the children not
//! taken are like the one that was. The mean over many such probes is the true size.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::bits::Shape;
use super::walker::{NodeKind, Walker};
use super::{Route, Tree};

pub(crate) struct Prober<'m> {
    pub walker: Walker<'m>,
    root: Shape,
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
    pub fuel: i64,
}

impl<'m> Prober<'m> {
    pub fn new(tree: &Tree<'m>, seed: u64) -> Self {
        Self {
            walker: Walker::new(tree),
            root: Shape::of(&tree.root),
            random: Pcg64::seed_from_u64(seed),
        }
    }

    pub fn probe(&mut self, route: &Route) -> Probe {
        let (mut probe, mut weight) = (Probe::default(), 1.0);
        let mut route = &route[..];
        let mut sight = self.walker.go_to(&[]);
        probe.fuel = self.walker.refuel();
        while let NodeKind::Fork { width, live } = sight {
            let children = route.first().cloned().unwrap_or(0..width);
            let child = self.random.random_range(children.clone());
            route = if child == children.start { route.get(1..).unwrap_or(&[]) } else { &[] };
            weight *= children.len() as f64;
            probe.nodes += weight;
            sight = self.walker.go_to_child(child);
            // A probe stays in the root's engine, where a search would move to a smaller one.
            let fuel = self.walker.refuel();
            let packed = Shape { words: Shape::words(live as usize), ..self.root };
            probe.work += weight * fuel.min(3 * packed.step_cost()) as f64;
            probe.fuel += fuel;
        }
        if let NodeKind::Solution = sight {
            probe.solutions = weight;
        }
        probe
    }

    /// A guess at all of `routes` together, from a probe of one.
    pub fn probe_any(&mut self, routes: &[Route]) -> Probe {
        if routes.is_empty() {
            return Probe { fuel: 1, ..Probe::default() };
        }
        let index = self.random.random_range(0..routes.len() as u32);
        let (probe, weight) = (self.probe(&routes[index as usize]), routes.len() as f64);
        let [nodes, solutions, work] =
            [probe.nodes, probe.solutions, probe.work].map(|guess| guess * weight);
        Probe { nodes, solutions, work, ..probe }
    }

    /// The nodes in all of `routes`, from about as many probes as `fuel` buys.
    pub fn nodes_in(&mut self, routes: &[Route], mut fuel: i64) -> f64 {
        let (mut sum, mut probes) = (0.0, 0.0);
        while fuel > 0 {
            let probe = self.probe_any(routes);
            (sum, probes, fuel) = (sum + probe.nodes, probes + 1.0, fuel - probe.fuel);
        }
        sum / probes
    }
}
