//! A method that looks for just one solution, and never searches an image of what it has refuted.
//!
//! It reduces the problem, and takes its components one at a time. It gives up if that and
//! symmetry leave it with much the same tree as the lead has.

use std::sync::Arc;

use num_bigint::BigUint;

use super::backtracking::Backtracking;
use super::method::{Method, Pull, Solution, Usage};
use super::settings::Question;
use crate::analyse::{Aim, Orbits, Reducer, Scout};
use crate::fuel::{Fuel, SLICE};
use crate::matrix::{Residue, append_sorted};
use crate::report::Structure;
use crate::tree::{Root, Route, Tree};

enum Stage {
    Waiting,
    Reducing(Box<Reducer>),
    Searching(Box<Orbits>),
    /// It has found its solution, or has nothing to offer.
    Over,
}

/// It sets up nothing before its first pull.
pub(super) struct Finder<'m> {
    tree: Tree<'m>,
    root: Arc<Root>,
    is_eager: bool,
    stage: Stage,
    scout: Option<Scout<'m>>,
    /// Searches the parts of the current component.
    backtracking: Backtracking<'m>,
    /// Those that are still to come, the smallest last.
    components: Vec<Residue>,
    /// Whether its tree is smaller than the lead's even without symmetry.
    has_head_start: bool,
    /// The forced rows, and a solution of each component that is done.
    solution: Vec<usize>,
    analysing_fuel: Fuel,
    structure: Structure,
}

impl<'m> Finder<'m> {
    /// With `is_eager`, it uses every symmetry, even where that cannot pay.
    pub fn new(tree: &Tree<'m>, root: &Arc<Root>, is_eager: bool) -> Self {
        Self {
            tree: tree.clone(),
            root: Arc::clone(root),
            is_eager,
            stage: Stage::Waiting,
            scout: None,
            backtracking: Backtracking::new(tree, &[], Question::List),
            components: Vec::new(),
            has_head_start: is_eager,
            solution: Vec::new(),
            analysing_fuel: 0,
            structure: Structure::default(),
        }
    }

    /// Does a small piece of work, and says if that settles the matter.
    fn step(&mut self) -> Option<Pull> {
        let scout = self.scout.get_or_insert_with(|| Scout::new(&self.tree));
        match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Waiting => {
                self.stage =
                    Stage::Reducing(Box::new(Reducer::new(self.root.residue.clone(), scout)));
                self.analysing_fuel += scout.take_fuel();
                None
            }
            Stage::Reducing(mut reducer) => {
                let Some(fuel) = reducer.step(scout) else { return self.end_reducing(*reducer) };
                self.analysing_fuel += fuel;
                self.stage = Stage::Reducing(reducer);
                None
            }
            Stage::Searching(mut orbits) => {
                match self.backtracking.pull() {
                    Pull::Solution => {
                        self.solution.extend(self.backtracking.solution().rows);
                        return self.next_component();
                    }
                    Pull::Tick => {}
                    Pull::Done if orbits.is_done() => return Some(Pull::Done),
                    Pull::Done => {
                        self.analysing_fuel += orbits.step(scout);
                        if !self.take_parts(&mut orbits) {
                            // It has given up, so its stage stays `Over`.
                            return None;
                        }
                    }
                }
                self.stage = Stage::Searching(orbits);
                None
            }
            Stage::Over => Some(Pull::Tick),
        }
    }

    fn end_reducing(&mut self, reducer: Reducer) -> Option<Pull> {
        self.structure.blocked_rows = reducer.blocked_rows();
        let Some(mut reduced) = reducer.finish() else { return Some(Pull::Done) };
        self.structure.repeated_columns = reduced.compact.repeated.len();
        self.has_head_start |= reduced.is_much_smaller();
        append_sorted(&mut self.solution, &reduced.residue.chosen);
        reduced.residue.chosen.clear();
        match reduced.residue.components(self.tree.matrix, &reduced.compact) {
            Some(components) => {
                self.structure.components = components.len();
                self.has_head_start = true;
                self.components.extend(components.into_iter().rev());
            }
            None => self.components.push(reduced.residue),
        }
        self.next_component()
    }

    fn next_component(&mut self) -> Option<Pull> {
        self.backtracking.go_on_with(Vec::new());
        let Some(component) = self.components.pop() else {
            self.solution.sort_unstable();
            return Some(Pull::Solution);
        };
        let orbits = Orbits::new(component, 1_u32.into(), Aim::Find, self.is_eager);
        self.stage = Stage::Searching(Box::new(orbits));
        None
    }

    /// Hands any new parts to backtracking. Returns whether it is worth going on.
    fn take_parts(&mut self, orbits: &mut Orbits) -> bool {
        let parts = orbits.take_parts();
        if orbits.has_forked() {
            self.structure.symmetries =
                self.structure.symmetries.take().or_else(|| orbits.symmetries());
            self.structure.parts += parts.len();
        } else if !parts.is_empty() && !self.has_head_start {
            return false;
        }
        let pieces = parts.into_iter().map(|part| Route::whole(&part.into_root(0)));
        self.backtracking.go_on_with(pieces.collect());
        true
    }

    fn fuel(&self) -> Fuel {
        self.analysing_fuel + self.backtracking.usage().fuel
    }
}

impl Method for Finder<'_> {
    fn pull(&mut self) -> Pull {
        let end_of_slice = self.fuel() + SLICE;
        while self.fuel() < end_of_slice {
            if let Some(pull) = self.step() {
                return pull;
            }
        }
        Pull::Tick
    }

    fn solution(&self) -> Solution<'_> {
        Solution { rows: &self.solution, root: self.root.place, text: None }
    }

    fn nodes(&self) -> u64 {
        self.backtracking.nodes()
    }

    /// It is never asked to count.
    fn count(&self) -> BigUint {
        BigUint::ZERO
    }

    fn usage(&self) -> Usage {
        let mut usage = Usage { fuel: self.fuel(), ..Usage::default() };
        match &self.stage {
            Stage::Searching(orbits) => {
                usage.words = orbits.bytes() / size_of::<u32>();
                let work = || self.analysing_fuel as f64 + orbits.work_at_best();
                usage.projection = orbits.has_forked().then(work);
            }
            Stage::Over => usage.has_given_up = true,
            Stage::Waiting | Stage::Reducing(_) => {}
        }
        usage
    }

    fn structure(&self) -> Structure {
        self.structure.clone()
    }
}
