//! A sweep, as a method that finds one solution or shows that there is none. So a listing is not left
//! searching for what a count would settle at once.

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;

use super::method::{Method, Pull, Solution, Usage};
use crate::analyse::Scout;
use crate::frontier::{Sweeper, Swept};
use crate::fuel::Fuel;
use crate::matrix::{Row, sorted_numbers};
use crate::report::Structure;
use crate::tree::{Root, Tree};

/// It is fixed, so that the order of a listing does not depend on the memory that a count may have.
const BYTES: usize = 64 << 20;
/// Tracing a solution repeats the sweep and cannot pause. So it is done only after one of about a tenth
/// of a second.
const MOST_FUEL_TO_TRACE: Fuel = 100_000_000;

enum Stage {
    Waiting,
    Sweeping(Box<Sweeper>),
    Over,
}

/// It sets up nothing before its first pull.
pub(super) struct Sweeping<'m> {
    tree: Tree<'m>,
    root: Arc<Root>,
    stage: Stage,
    forced: Vec<Row>,
    solution: Vec<usize>,
    /// Of setting up, and of a sweep that has ended.
    spent: Fuel,
    structure: Structure,
}

impl<'m> Sweeping<'m> {
    pub fn new(tree: &Tree<'m>, root: &Arc<Root>) -> Self {
        Self {
            tree: tree.clone(),
            root: Arc::clone(root),
            stage: Stage::Waiting,
            forced: Vec::new(),
            solution: Vec::new(),
            spent: 0,
            structure: Structure::default(),
        }
    }

    fn start(&mut self) -> Pull {
        let mut scout = Scout::new(&self.tree);
        let Some(residue) = scout.settle(self.root.residue.clone()) else { return Pull::Done };
        self.stage = Stage::Sweeping(Box::new(Sweeper::new(scout.compact(&residue), 1)));
        self.forced = residue.chosen;
        self.spent += scout.take_fuel();
        Pull::Tick
    }

    fn sweep(&mut self, mut sweeper: Box<Sweeper>) -> Pull {
        let swept = sweeper.step(BYTES);
        if swept.is_none() && sweeper.projection().is_some() {
            self.stage = Stage::Sweeping(sweeper);
            return Pull::Tick;
        }
        self.spent += sweeper.spent();
        swept.map_or(Pull::Tick, |swept| self.conclude(&swept))
    }

    fn conclude(&mut self, swept: &Swept) -> Pull {
        self.structure.frontier = Some(swept.width());
        if swept.count == BigUint::ZERO {
            return Pull::Done;
        }
        if self.spent > MOST_FUEL_TO_TRACE {
            return Pull::Tick;
        }
        let traced = swept.solutions(vec![BigUint::ZERO], BYTES, &mut || ControlFlow::Continue(()));
        let ControlFlow::Continue(solutions) = traced else { return Pull::Tick };
        self.solution = sorted_numbers(&[&self.forced[..], &solutions[0]].concat());
        Pull::Solution
    }
}

impl Method for Sweeping<'_> {
    fn pull(&mut self) -> Pull {
        match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Waiting => self.start(),
            Stage::Sweeping(sweeper) => self.sweep(sweeper),
            Stage::Over => Pull::Tick,
        }
    }

    fn solution(&self) -> Solution<'_> {
        Solution { rows: &self.solution, root: self.root.place, text: None }
    }

    fn nodes(&self) -> u64 {
        0
    }

    /// It is never asked to count.
    fn count(&self) -> BigUint {
        BigUint::ZERO
    }

    fn usage(&self) -> Usage {
        let mut usage = Usage { fuel: self.spent, ..Usage::default() };
        match &self.stage {
            Stage::Waiting => {}
            Stage::Sweeping(sweeper) => {
                usage.fuel += sweeper.spent();
                let steady = sweeper.projection().filter(|projection| projection.is_steady);
                usage.projection = steady.map(|sweep| usage.fuel as f64 + sweep.left_at_worst());
            }
            Stage::Over => usage.has_given_up = true,
        }
        usage
    }

    fn structure(&self) -> Structure {
        self.structure.clone()
    }
}
