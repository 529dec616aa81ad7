//! Knuth's estimate of a tree's size: follow one random way down, and suppose that the children not
//! taken are like the one that was. The mean over many such probes is the true size.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::walker::{Sight, Walker};
use super::{Route, Tree};

pub(crate) struct Prober<'m> {
    walker: Walker<'m>,
    random: Pcg64,
}

/// One probe's guess.
#[derive(Clone, Copy, Default)]
pub(crate) struct Probe {
    pub nodes: f64,
    pub solutions: f64,
}

impl<'m> Prober<'m> {
    pub fn new(tree: &Tree<'m>, seed: u64) -> Self {
        Self { walker: Walker::new(tree), random: Pcg64::seed_from_u64(seed) }
    }

    /// Also returns the fuel that it took.
    pub fn probe(&mut self, route: &Route) -> (Probe, i64) {
        let (mut probe, mut weight) = (Probe::default(), 1.0);
        let mut route = &route[..];
        let mut sight = self.walker.look(&[]);
        let mut fuel = 0;
        while let Sight::Fork { width } = sight {
            let children = route.first().cloned().unwrap_or(0..width);
            let child = self.random.random_range(children.clone());
            route = if child == children.start { route.get(1..).unwrap_or(&[]) } else { &[] };
            weight *= children.len() as f64;
            probe.nodes += weight;
            sight = self.walker.look_below(child);
            fuel += self.walker.refuel();
        }
        if let Sight::Solution = sight {
            probe.solutions = weight;
        }
        (probe, fuel + self.walker.refuel())
    }

    /// The nodes in all of `routes`, from about as many probes as `fuel` buys.
    pub fn nodes_in(&mut self, routes: &[Route], mut fuel: i64) -> f64 {
        let (mut sum, mut rounds) = (0.0, 0.0);
        while fuel > 0 && !routes.is_empty() {
            for route in routes {
                let (probe, spent) = self.probe(route);
                sum += probe.nodes;
                fuel -= spent;
            }
            rounds += 1.0;
        }
        sum / f64::max(rounds, 1.0)
    }
}
