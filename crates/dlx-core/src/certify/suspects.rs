//! Looks for a ray among a few constraints of a large program, whose whole relaxation may take very long.
//!
//! *Scaling* goes through the constraints again and again, and scales the variables of each to fit its
//! limits. Where nothing keeps them all, the constraints at fault undo each other's work for ever, while
//! the others come to rest. Those that still move most are the *suspects*.

use std::rc::Rc;

use typed_index_collections::{TiVec, ti_vec};

use super::inequality::{Headway, Inequality};
use crate::fuel::{Fuel, SLICE};
use crate::matrix::Lists;
use crate::relax::{Constraint, Limits, Program, Variable};

/// The first so many suspects take the simplex method about a millisecond.
const FIRST_SUSPECTS: usize = 128;
/// Each try has this many times as many as the last, and the program has as many times more still.
const GROWTH: usize = 4;
/// A fault among more constraints takes longer to stand out, so there is a pass for each so many.
const SUSPECTS_PER_PASS: usize = 4;
/// Amounts and scales stay within this factor of 1, so that they neither vanish nor overflow.
const LARGEST_FACTOR: f64 = 1e60;
const FUEL_PER_ONE: Fuel = 2;

pub(super) struct Suspects {
    program: Rc<Program>,
    amounts: TiVec<Variable, f64>,
    /// What each constraint has scaled its variables by, in all and in the latest pass.
    scales: TiVec<Constraint, f64>,
    latest_factors: TiVec<Constraint, f64>,
    /// How many constraints have been scaled, over all the passes.
    scaled: usize,
    /// How many the next try is to have.
    count: usize,
    trial: Option<Trial>,
    pub spent: Fuel,
}

/// The relaxation of just some constraints.
struct Trial {
    constraints: TiVec<Constraint, Constraint>,
    inequality: Inequality,
}

impl Suspects {
    pub fn new(program: &Rc<Program>) -> Self {
        Self {
            program: Rc::clone(program),
            amounts: ti_vec![1.0; program.variables()],
            scales: ti_vec![1.0; program.constraints()],
            latest_factors: ti_vec![1.0; program.constraints()],
            scaled: 0,
            count: FIRST_SUSPECTS,
            trial: None,
            spent: 0,
        }
    }

    /// Does a slice of work. It may go on after a ray that proves nothing.
    pub fn step(&mut self) -> Headway {
        if let Some(trial) = self.trial.take() {
            return self.go_on_with(trial);
        }
        let constraints = self.program.constraints();
        if GROWTH * self.count > constraints {
            return Headway::Done;
        }
        let end_of_slice = self.spent + SLICE;
        while self.spent < end_of_slice {
            if self.scaled / constraints == self.count / SUSPECTS_PER_PASS {
                self.trial = Some(self.trial_of_suspects());
                self.count *= GROWTH;
                break;
            }
            self.scale(Constraint::from(self.scaled % constraints));
            self.scaled += 1;
        }
        Headway::Working
    }

    fn scale(&mut self, constraint: Constraint) {
        let within_range = |number: f64| number.clamp(LARGEST_FACTOR.recip(), LARGEST_FACTOR);
        let members = &self.program.members[constraint];
        let Limits { least, most } = self.program.limits[constraint];
        self.spent += FUEL_PER_ONE * (1 + members.len() as Fuel);
        if members.is_empty() {
            return;
        }
        let sum: f64 = members.iter().map(|&variable| self.amounts[variable]).sum();
        // A constraint with room to spare takes back what it has done.
        let unscaled = sum / self.scales[constraint];
        let factor = unscaled.clamp(least.into(), most.into()) / sum;
        for &variable in members {
            self.amounts[variable] = within_range(self.amounts[variable] * factor);
        }
        self.scales[constraint] = within_range(self.scales[constraint] * factor);
        self.latest_factors[constraint] = factor;
    }

    fn trial_of_suspects(&mut self) -> Trial {
        let Program { limits, entries, .. } = &*self.program;
        let unrest = |constraint: Constraint| {
            let factor = self.latest_factors[constraint];
            factor.max(factor.recip())
        };
        let mut constraints: TiVec<Constraint, Constraint> = limits.keys().collect();
        constraints.sort_by(|&a, &b| unrest(b).total_cmp(&unrest(a)));
        constraints.truncate(self.count);

        let mut renumbered: TiVec<Constraint, Option<Constraint>> = ti_vec![None; limits.len()];
        for (new, &old) in constraints.iter_enumerated() {
            renumbered[old] = Some(new);
        }
        let mut kept = Lists::with_capacity(0);
        let has_suspect = |list: &&[Constraint]| list.iter().any(|&old| renumbered[old].is_some());
        for list in entries.iter().filter(has_suspect) {
            kept.push(list.iter().filter_map(|&old| renumbered[old]));
        }
        self.spent += Program::cost(self.program.ones());
        let part = Program::new(constraints.iter().map(|&old| limits[old]).collect(), kept);
        Trial { constraints, inequality: Inequality::new(&Rc::new(part)) }
    }

    fn go_on_with(&mut self, mut trial: Trial) -> Headway {
        let spent_before = trial.inequality.spent;
        let headway = trial.inequality.step();
        self.spent += trial.inequality.spent - spent_before;
        match headway {
            Headway::Working => self.trial = Some(trial),
            Headway::Done => {}
            Headway::Ray(part) => {
                let mut ray = ti_vec![0.0; self.program.constraints()];
                for (&constraint, rate) in trial.constraints.iter().zip(part) {
                    ray[constraint] = rate;
                }
                return Headway::Ray(ray);
            }
        }
        Headway::Working
    }
}
