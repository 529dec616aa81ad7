//! What is left of a model once some variables are taken or dropped, as a small program of its own.

use std::rc::Rc;

use typed_index_collections::TiVec;

use super::propagator::{Fate, Propagator};
use crate::fuel::Fuel;
use crate::id::define_id;
use crate::matrix::{Lists, connected};
use crate::relax::{Constraint, Limits, Program, Variable};

define_id! {
    /// A variable, by its number in the whole model.
    pub struct ModelVariable;
}

define_id! {
    /// A constraint, by its number in the whole model.
    pub struct ModelConstraint;
}

/// A variable, and what is to become of it.
pub type Decision = (Variable, Fate);

#[derive(Clone)]
pub struct Subproblem {
    /// It has the live variables, and the constraints that they could break.
    pub program: Rc<Program>,
    pub costs: TiVec<Variable, u64>,
    /// The first so many variables are rows, and the rest are helpers.
    pub rows: usize,
    /// Both are in ascending order.
    pub variables: TiVec<Variable, ModelVariable>,
    pub constraints: TiVec<Constraint, ModelConstraint>,
    /// What has been taken, and what that costs.
    pub taken: Vec<ModelVariable>,
    pub cost: u128,
}

impl Subproblem {
    pub fn whole(program: Program, costs: TiVec<Variable, u64>, rows: usize, cost: u128) -> Self {
        Self {
            variables: (0..program.variables()).map(ModelVariable::from).collect(),
            constraints: (0..program.constraints()).map(ModelConstraint::from).collect(),
            program: Rc::new(program),
            costs,
            rows,
            taken: Vec::new(),
            cost,
        }
    }

    /// The fuel for one pass over it.
    pub fn pass(&self) -> Fuel {
        (self.program.ones() + self.program.variables() + self.program.constraints()) as Fuel
    }

    pub fn is_row(&self, variable: Variable) -> bool {
        variable.index() < self.rows
    }

    pub fn live_rows(&self) -> impl Iterator<Item = Variable> + use<> {
        (0..self.rows).map(Variable::from)
    }

    /// What is left after these `decisions` and all that they force, unless they clash.
    pub fn after(&self, decisions: impl IntoIterator<Item = Decision>) -> Option<Self> {
        let mut propagator = Propagator::new(&self.program);
        for (variable, fate) in decisions {
            propagator.decide(variable, fate).ok()?;
        }
        propagator.settle().ok()?;
        Some(self.left_by(&propagator))
    }

    /// Its components, the smallest first, if it has several. They have taken nothing.
    pub fn components(&self) -> Vec<Self> {
        let Program { entries, members, .. } = &*self.program;
        let components = connected(entries, members, |&constraint| constraint);
        if components.len() < 2 {
            return Vec::new();
        }
        components.into_iter().map(|variables| self.component(variables)).collect()
    }

    fn component(&self, mut variables: Vec<Variable>) -> Self {
        variables.sort_unstable();
        let Program { entries, limits, .. } = &*self.program;
        let mut constraints: TiVec<Constraint, Constraint> =
            variables.iter().flat_map(|&variable| &entries[variable]).copied().collect();
        constraints.sort_unstable();
        constraints.dedup();
        let limits = constraints.iter().map(|&constraint| limits[constraint]).collect();
        let part = self.part(&variables, limits, |old| constraints.binary_search(&old).ok());
        Self { constraints: constraints.iter().map(|&old| self.constraints[old]).collect(), ..part }
    }

    /// What is taken here and by `propagator`.
    pub fn taken_with(&self, propagator: &Propagator<'_>) -> Vec<ModelVariable> {
        let more = propagator.taken().iter().map(|&variable| self.variables[variable]);
        self.taken.iter().copied().chain(more).collect()
    }

    /// What that costs.
    pub fn cost_with(&self, propagator: &Propagator<'_>) -> u128 {
        let more = propagator.taken().iter().map(|&variable| u128::from(self.costs[variable]));
        self.cost + more.sum::<u128>()
    }

    fn left_by(&self, propagator: &Propagator<'_>) -> Self {
        let mut limits = TiVec::new();
        let mut constraints = TiVec::new();
        let mut renumbered: TiVec<Constraint, Option<Constraint>> = TiVec::new();
        for (constraint, &in_model) in self.constraints.iter_enumerated() {
            if let Some(binding) = propagator.binding_limits(constraint) {
                renumbered.push(Some(constraints.next_key()));
                constraints.push(in_model);
                limits.push(binding);
            } else {
                renumbered.push(None);
            }
        }

        let live: Vec<Variable> =
            self.variables.keys().filter(|&variable| propagator.is_live(variable)).collect();
        Self {
            constraints,
            taken: self.taken_with(propagator),
            cost: self.cost_with(propagator),
            ..self.part(&live, limits, |old| renumbered[old])
        }
    }

    /// One of just the `live` variables, in ascending order, whose constraints are `renumbered` and have
    /// these `limits`. It has yet to be told which those are in the model, and what has been taken.
    fn part(
        &self,
        live: &[Variable],
        limits: TiVec<Constraint, Limits>,
        renumbered: impl Fn(Constraint) -> Option<Constraint>,
    ) -> Self {
        let ones = live.iter().map(|&variable| self.program.entries[variable].len()).sum();
        let mut entries = Lists::with_capacity(ones);
        for &variable in live {
            entries.push(self.program.entries[variable].iter().filter_map(|&old| renumbered(old)));
        }
        Self {
            program: Rc::new(Program::new(limits, entries)),
            costs: live.iter().map(|&variable| self.costs[variable]).collect(),
            rows: live.partition_point(|&variable| self.is_row(variable)),
            variables: live.iter().map(|&variable| self.variables[variable]).collect(),
            constraints: TiVec::new(),
            taken: Vec::new(),
            cost: 0,
        }
    }
}
