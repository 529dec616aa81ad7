//! Looks for a quicker way to count, in turns, while backtracking has the lead.
//!
//! It reduces the problem and counts its small components. Then a sweep and a search for symmetries
//! have a [`Race`]. The plan says how much fuel all this may have. When it finds something, it stops
//! the run, and leaves a [`Finding`].

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;

use super::allowance::{Allowance, Standing};
use super::forecast::Forecaster;
use super::method::Method;
use super::race::{Lap, Race};
use super::settings::{Settings, Technique};
use super::sink::{Adviser, Others, Pulse};
use crate::analyse::{Orbits, Reduced, Reducer, Scout};
use crate::count::Count;
use crate::frontier::Swept;
use crate::fuel::{Fuel, SLICE};
use crate::matrix::Residue;
use crate::report::{End, Structure};
use crate::tree::{Root, Route, Tree, Walker};

/// A component that takes longer than this is left for a search of its own.
const SMALL_COMPONENT: Fuel = SLICE;

/// What the count is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Count,
    /// Each of so many shards is to come to the same parts, and then take its share of them.
    Shards(u32),
    /// Only a sweep can say which solution has which rank.
    Sample,
}

pub(super) enum Finding {
    /// The count is known.
    Counted(BigUint),
    /// A sweep has counted the solutions of `root`.
    Swept { swept: Box<Swept>, root: Arc<Root> },
    /// The count is the sum of theirs.
    Parts(Vec<Arc<Root>>),
    /// The count is `weight` times the product of theirs. The smallest comes last.
    Factors { weight: BigUint, components: Vec<Residue> },
    /// A survey for shards or samples has nothing more to find.
    Nothing,
}

enum Stage<'m> {
    Waiting,
    Reducing(Box<Reducer>),
    Factorising(Box<Factorising<'m>>),
    Racing(Box<Race>),
    Over,
}

struct Factorising<'m> {
    walker: Walker<'m>,
    /// The smallest comes last.
    untried: Vec<Residue>,
    large: Vec<Residue>,
    /// The root's, times the counts of the small ones.
    weight: BigUint,
}

/// What came of a step.
enum Step {
    Worked,
    /// Nothing is worth its fuel for now.
    Idle,
    Found(Finding),
}

pub(super) struct Analyst<'m> {
    tree: Tree<'m>,
    root: Arc<Root>,
    settings: Settings,
    allowance: Allowance,
    purpose: Purpose,
    stage: Stage<'m>,
    scout: Option<Scout<'m>>,
    forecaster: Forecaster<'m>,
    spent: Fuel,
    /// The number of symmetries that the lead is already making use of, if it is.
    pub used_symmetries: Option<Count>,
    /// What it has found, whether or not that has been of use yet.
    pub structure: Structure,
    pub finding: Option<Finding>,
}

impl Adviser for Analyst<'_> {
    fn advise(
        &mut self,
        lead: &dyn Method,
        others: Others<'_>,
        pulse: &mut Pulse<'_>,
    ) -> ControlFlow<End> {
        let is_over = matches!(self.stage, Stage::Over) && self.purpose == Purpose::Count;
        if is_over || !self.allowance.starts_turn(lead, others.challengers) {
            return ControlFlow::Continue(());
        }
        if matches!(&self.stage, Stage::Racing(race) if race.is_done_with_symmetries()) {
            self.forecaster.be_sparing();
        }
        let standing = self.allowance.standing(lead, self.forecaster.forecast(lead.nodes()));
        let bytes = self.settings.memory.saturating_sub(others.tree.remembered_bytes());
        lead.set_paused(true);
        let flow = self.take_turn(&standing, bytes, pulse);
        lead.set_paused(false);
        flow?;
        if self.finding.is_some() {
            ControlFlow::Break(End::Cancelled)
        } else {
            ControlFlow::Continue(())
        }
    }
}

impl<'m> Analyst<'m> {
    /// One for a lead that is about to start on `root`.
    pub fn new(tree: &Tree<'m>, root: &Arc<Root>, settings: Settings, purpose: Purpose) -> Self {
        let tree = tree.for_analysis();
        let shards = match purpose {
            Purpose::Count => None,
            Purpose::Shards(shards) => Some(shards),
            Purpose::Sample => Some(1),
        };
        Self {
            forecaster: Forecaster::new(&tree, &[Route::whole(root)]),
            allowance: Allowance::new(
                Reducer::cost(root.residue.ones(tree.matrix)),
                &settings,
                shards,
            ),
            tree,
            root: Arc::clone(root),
            settings,
            purpose,
            stage: Stage::Waiting,
            scout: None,
            spent: 0,
            used_symmetries: None,
            structure: Structure::default(),
            finding: None,
        }
    }

    /// Notes that the lead starts afresh on `pieces`.
    pub fn follow(&mut self, pieces: &[Route]) {
        self.forecaster = Forecaster::new(&self.tree, pieces);
        self.allowance.restart();
    }

    /// Works until it has a finding, or may spend no more.
    pub fn take_turn(
        &mut self,
        standing: &Standing,
        bytes: usize,
        pulse: &mut Pulse<'_>,
    ) -> ControlFlow<End> {
        let mut next_pulse = self.spent + SLICE;
        loop {
            match self.step(standing, bytes) {
                Step::Worked => {}
                Step::Idle => break,
                Step::Found(finding) => {
                    self.finding = Some(finding);
                    return ControlFlow::Continue(());
                }
            }
            if self.spent >= next_pulse {
                next_pulse = self.spent + SLICE;
                pulse(self.fraction(standing))?;
            }
        }
        if self.purpose != Purpose::Count {
            self.finding = Some(self.conclude());
        }
        ControlFlow::Continue(())
    }

    /// The share of a sweep that is done, if that looks set to end the count.
    fn fraction(&self, standing: &Standing) -> Option<f64> {
        let Stage::Racing(race) = &self.stage else { return None };
        let projection = race.projection()?;
        standing.lets_finish(projection).then(|| projection.share_done())
    }

    /// What a survey comes to, when it may spend no more.
    fn conclude(&mut self) -> Finding {
        let Stage::Racing(race) = &mut self.stage else { return Finding::Nothing };
        let Some(orbits) = race.cut_short() else { return Finding::Nothing };
        parts_of(orbits, &mut self.structure)
    }

    fn step(&mut self, standing: &Standing, bytes: usize) -> Step {
        let may_spend = self.spent < standing.allowance;
        let (stage, step) = match std::mem::replace(&mut self.stage, Stage::Over) {
            Stage::Racing(mut race) => {
                let step = self.race(&mut race, standing, bytes);
                (if race.is_over() { Stage::Over } else { Stage::Racing(race) }, step)
            }
            Stage::Waiting if standing.allowance >= self.allowance.setup_cost => {
                let reducer = Reducer::new(self.root.residue.clone(), self.scout()).hasty();
                (Stage::Reducing(Box::new(reducer)), Step::Worked)
            }
            Stage::Reducing(reducer) if may_spend => self.reduce(reducer),
            Stage::Factorising(factorising) if may_spend => self.factorise(factorising),
            stage => (stage, Step::Idle),
        };
        self.spent += self.scout.as_mut().map_or(0, Scout::take_fuel);
        self.stage = stage;
        step
    }

    fn scout(&mut self) -> &mut Scout<'m> {
        self.scout.get_or_insert_with(|| Scout::new(&self.tree))
    }

    fn reduce(&mut self, mut reducer: Box<Reducer>) -> (Stage<'m>, Step) {
        if let Some(fuel) = reducer.step(self.scout()) {
            self.spent += fuel;
            return (Stage::Reducing(reducer), Step::Worked);
        }
        self.structure.blocked_rows = reducer.blocked_rows();
        let Some(reduced) = reducer.finish() else {
            return (Stage::Over, Step::Found(Finding::Counted(BigUint::ZERO)));
        };
        self.structure.repeated_columns = reduced.compact.repeated.len();
        let weight = self.root.weight.clone();
        let may_factorise =
            self.purpose != Purpose::Sample && self.settings.insists_on != Some(Technique::Sweep);
        if may_factorise
            && let Some(mut untried) =
                reduced.residue.components(self.tree.matrix, &reduced.compact)
        {
            self.structure.components = untried.len();
            untried.reverse();
            let mut walker = Walker::new(&self.tree);
            walker.set_quota(u64::MAX);
            let factorising = Factorising { walker, untried, large: Vec::new(), weight };
            return (Stage::Factorising(Box::new(factorising)), Step::Worked);
        }
        (self.start_race(reduced, weight), Step::Worked)
    }

    fn factorise(&mut self, mut factorising: Box<Factorising<'m>>) -> (Stage<'m>, Step) {
        let Some(component) = factorising.untried.pop() else {
            let Factorising { weight, large: mut components, .. } = *factorising;
            components.reverse();
            return (Stage::Over, Step::Found(Finding::Factors { weight, components }));
        };
        let fuel = if self.settings.insists_on.is_some() { 0 } else { SMALL_COMPONENT };
        let counted = factorising.walker.count_within(component.clone(), fuel);
        self.spent += counted.fuel;
        match counted.count {
            Some(count) if count == BigUint::ZERO => {
                return (Stage::Over, Step::Found(Finding::Counted(count)));
            }
            Some(count) => factorising.weight *= count,
            None => factorising.large.push(component),
        }
        (Stage::Factorising(factorising), Step::Worked)
    }

    fn start_race(&self, reduced: Reduced, weight: BigUint) -> Stage<'m> {
        let may_fork = self.purpose != Purpose::Sample;
        let mut race = Race::new(reduced, weight, &self.settings, may_fork);
        race.used_symmetries.clone_from(&self.used_symmetries);
        Stage::Racing(Box::new(race))
    }

    fn race(&mut self, race: &mut Race, standing: &Standing, bytes: usize) -> Step {
        let may_spend = self.spent < standing.allowance;
        match race.step(standing, may_spend, bytes, self.scout()) {
            Lap::Idle => Step::Idle,
            Lap::Worked(fuel) => {
                self.spent += fuel;
                Step::Worked
            }
            Lap::Cut(orbits) => Step::Found(parts_of(*orbits, &mut self.structure)),
            Lap::Swept(swept) => {
                self.structure.frontier = Some(swept.width());
                Step::Found(Finding::Swept { swept, root: Arc::clone(&race.root) })
            }
        }
    }
}

fn parts_of(mut orbits: Orbits, structure: &mut Structure) -> Finding {
    let parts = orbits.take_parts();
    if orbits.has_forked() {
        structure.symmetries = orbits.symmetries();
        structure.parts = parts.len();
    }
    Finding::Parts(
        parts.into_iter().enumerate().map(|(place, part)| part.into_root(place)).collect(),
    )
}
