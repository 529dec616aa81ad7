//! A quick look at a subproblem: takes its forced rows, and guesses what searching it would cost.

use crate::fuel::Fuel;
use crate::matrix::{Compact, Compactor, Matrix, Residue};
use crate::tree::{Prober, Root, Route, Tree};

/// A guess takes at least so many probes, and goes on up to the most while they have taken less
/// fuel than so much for each 1. That is about what the rest of a subproblem's analysis takes.
const FEWEST_PROBES: u32 = 2;
const MOST_PROBES: u32 = 16;
const PROBING_FUEL_PER_ONE: Fuel = 10;
/// For copying a subproblem, and for setting up an engine on it.
const SETTLING_FUEL_PER_ONE: Fuel = 1;

pub(crate) struct Scout<'m> {
    pub matrix: &'m Matrix,
    prober: Prober<'m>,
    compactor: Compactor<'m>,
    /// The way to the subproblem that was settled last.
    latest: Route,
    /// What it has spent since it was last asked.
    fuel: Fuel,
}

impl<'m> Scout<'m> {
    pub fn new(tree: &Tree<'m>) -> Self {
        Self {
            matrix: tree.matrix,
            prober: Prober::new(tree, 0),
            compactor: Compactor::new(tree.matrix),
            latest: Route::whole(&Root::new(Residue::default())),
            fuel: 0,
        }
    }

    /// `residue` with its forced rows taken, unless they show that it has no solution.
    pub fn settle(&mut self, residue: Residue) -> Option<Residue> {
        self.fuel += SETTLING_FUEL_PER_ONE * residue.ones(self.matrix) as Fuel;
        self.latest = Route::whole(&Root::new(residue));
        let settled = self.prober.walker.residue_at(&self.latest);
        self.fuel += self.prober.walker.refuel();
        settled
    }

    /// The fuel that backtracking would spend on the subproblem that was settled last.
    pub fn guess_work(&mut self) -> f64 {
        let most_fuel = PROBING_FUEL_PER_ONE * self.latest.root.residue.ones(self.matrix) as Fuel;
        let mut probes = 0;
        let mut fuel = 0;
        let mut work = 0.0;
        while probes < FEWEST_PROBES || (probes < MOST_PROBES && fuel < most_fuel) {
            let probe = self.prober.probe(&self.latest);
            probes += 1;
            fuel += probe.fuel;
            work += probe.work;
        }
        self.fuel += fuel;
        work / f64::from(probes)
    }

    pub fn compact(&mut self, residue: &Residue) -> Compact {
        let compact = self.compactor.compact(residue);
        self.fuel += Compact::cost(compact.ones());
        compact
    }

    /// The fuel that it has spent since it was last asked.
    pub fn take_fuel(&mut self) -> Fuel {
        std::mem::take(&mut self.fuel)
    }
}
