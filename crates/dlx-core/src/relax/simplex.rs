//! The state of the dual simplex method, with limits on each unknown.
//!
//! Each constraint has a *slack*, which is minus the sum of its variables. Variables and slacks are the
//! *unknowns*. As many as there are constraints are *basic*, and follow from the others. Each of those
//! sits at the limit that its reduced cost favours, so the *objective* is always a lower bound.

use std::rc::Rc;

use typed_index_collections::{TiSlice, TiVec};

use super::basis::Basis;
use super::lu::{Entry, Line, factor};
use super::program::{Constraint, Program, Variable};
use super::ratio::{DUAL_TOLERANCE, RatioTest};
use super::vector::{IndexSet, Vector};
use crate::fuel::Fuel;

/// An unknown may be outside its limits by this much.
pub(super) const PRIMAL_TOLERANCE: f64 = 1e-7;
/// The fuel for each unknown of a pass over them all.
pub(super) const FUEL_PER_UNKNOWN: Fuel = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unknown {
    Variable(Variable),
    Slack(Constraint),
}

/// A member of a basis, from which a like program can start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Basic {
    pub unknown: Unknown,
    /// The squared length of its edge, or a guess at that.
    pub weight: f64,
}

/// At least one limit is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub lower: f64,
    pub upper: f64,
}

impl Interval {
    pub const UP_TO_ONE: Self = Self { lower: 0.0, upper: 1.0 };
    pub const ZERO: Self = Self { lower: 0.0, upper: 0.0 };
    pub const ONE: Self = Self { lower: 1.0, upper: 1.0 };
}

/// Unknowns are indexed as the variables, and then the slacks.
#[derive(Clone)]
pub(crate) struct Simplex {
    pub(super) program: Rc<Program>,
    pub(super) intervals: Vec<Interval>,
    pub(super) costs: Vec<f64>,
    pub(super) reduced: Vec<f64>,
    /// The direction in which each unknown could leave its limit: 1 for up, -1 for down, and 0 if it is fixed
    /// or basic.
    pub(super) directions: Vec<f64>,
    /// For the unknowns that are not basic. The others have 0 here.
    pub(super) resting: Vec<f64>,
    /// For each place of the basis: its unknown, the value of that, and the weight of its edge.
    pub(super) basics: Vec<usize>,
    pub(super) values: Vec<f64>,
    pub(super) weights: Vec<f64>,
    /// The places whose values are outside their limits.
    pub(super) outside: IndexSet,
    pub(super) basis: Basis,
    pub(super) objective: f64,
    /// The place that left last, and 1 if it was above its limits or else -1.
    pub(super) leaving: usize,
    pub(super) side: f64,
    /// The row of the basis's inverse at that place, and its product with each unknown's column.
    pub(super) inverse_row: Vector,
    pub(super) pivot_row: Vector,
    pub(super) column: Vector,
    pub(super) scratch: Vector,
    pub(super) ratio_test: RatioTest,
    pub(super) steps: usize,
    /// What it has spent since it was last asked.
    pub(super) fuel: Fuel,
}

/// Setting up, and reading off.
impl Simplex {
    /// The variables have these `costs`, and each constraint adds its price for each unit of its sum.
    /// The variables lie in `interval`, and those with no upper limit must not cost less than nothing.
    ///
    /// It starts from as many of `basics` as are independent, filled up with slacks.
    pub fn new(
        program: Rc<Program>,
        costs: TiVec<Variable, f64>,
        prices: &TiSlice<Constraint, f64>,
        interval: Interval,
        basics: &[Basic],
    ) -> Self {
        let constraints = program.constraints();
        let unknowns = program.variables() + constraints;
        let mut intervals = vec![interval; program.variables()];
        intervals.extend(program.limits.iter().map(|limits| Interval {
            lower: -f64::from(limits.most),
            upper: -f64::from(limits.least),
        }));
        let mut costs = costs.raw;
        costs.extend(prices.iter().map(|price| -price));
        let mut simplex = Self {
            intervals,
            costs,
            reduced: vec![0.0; unknowns],
            directions: vec![0.0; unknowns],
            resting: vec![0.0; unknowns],
            basics: Vec::new(),
            values: vec![0.0; constraints],
            weights: basics.iter().map(|basic| basic.weight).collect(),
            outside: IndexSet::new(constraints),
            basis: Basis::new(factor(0, Vec::new())),
            objective: 0.0,
            leaving: 0,
            side: 1.0,
            inverse_row: Vector::zero(constraints),
            pivot_row: Vector::zero(unknowns),
            column: Vector::zero(constraints),
            scratch: Vector::zero(constraints),
            ratio_test: RatioTest::default(),
            steps: 0,
            fuel: 0,
            program,
        };
        simplex.basics = basics.iter().map(|basic| simplex.index_of(basic.unknown)).collect();
        simplex.refresh();
        simplex
    }

    /// Gives variables other limits.
    pub fn limit_variables(&mut self, changes: impl IntoIterator<Item = (Variable, Interval)>) {
        for (variable, interval) in changes {
            self.intervals[variable.index()] = interval;
        }
        self.find_values();
    }

    /// Gives the sums of constraints other limits.
    pub fn limit_sums(&mut self, changes: impl IntoIterator<Item = (Constraint, Interval)>) {
        for (constraint, Interval { lower, upper }) in changes {
            let slack = self.index_of(Unknown::Slack(constraint));
            self.intervals[slack] = Interval { lower: -upper, upper: -lower };
        }
        self.find_values();
    }

    pub fn objective(&self) -> f64 {
        self.objective
    }

    pub fn solution(&self) -> TiVec<Variable, f64> {
        let mut values = self.resting.clone();
        for (&unknown, &value) in self.basics.iter().zip(&self.values) {
            values[unknown] = value;
        }
        values.truncate(self.program.variables());
        values.into()
    }

    /// What is to be added to the prices that it was given, for those of its current basis.
    pub fn price_changes(&mut self) -> TiVec<Constraint, f64> {
        self.scratch.clear();
        for (place, &unknown) in self.basics.iter().enumerate() {
            self.scratch.add(place, self.costs[unknown]);
        }
        self.basis.solve_transposed(&mut self.scratch);
        let change = |constraint| self.scratch.values[self.basis.place_of(constraint)];
        (0..self.program.constraints()).map(change).collect()
    }

    /// Once a step has found it infeasible, a change of prices along which the objective rises for ever.
    pub fn ray(&self) -> TiVec<Constraint, f64> {
        let rate =
            |constraint| self.side * self.inverse_row.values[self.basis.place_of(constraint)];
        (0..self.program.constraints()).map(rate).collect()
    }

    pub fn basics(&self) -> impl Iterator<Item = Basic> {
        let basic = |(&index, &weight)| Basic { unknown: self.unknown_at(index), weight };
        self.basics.iter().zip(&self.weights).map(basic)
    }

    /// The fuel that it has spent since it was last asked.
    pub fn take_fuel(&mut self) -> Fuel {
        std::mem::take(&mut self.fuel) + self.basis.take_fuel()
    }

    fn index_of(&self, unknown: Unknown) -> usize {
        match unknown {
            Unknown::Variable(variable) => variable.index(),
            Unknown::Slack(constraint) => self.program.variables() + constraint.index(),
        }
    }

    fn unknown_at(&self, index: usize) -> Unknown {
        match index.checked_sub(self.program.variables()) {
            None => Unknown::Variable(index.into()),
            Some(constraint) => Unknown::Slack(constraint.into()),
        }
    }
}

/// Working everything out afresh.
impl Simplex {
    /// Factors the basis, which clears the rounding errors of the steps so far.
    pub fn refresh(&mut self) {
        let columns = self.basics.iter().map(|&index| {
            let entry = |constraint: usize| Entry { index: constraint as u32, value: 1.0 };
            constraints_of(&self.program, index).map(entry).collect::<Line>()
        });
        let factors = factor(self.program.constraints(), columns.collect());
        let kept = || factors.columns.iter().map(|&column| column as usize);
        let left_over = &factors.rows[factors.columns.len()..];
        let slacks = left_over.iter().map(|&row| self.index_of(Unknown::Slack(Constraint(row))));
        self.basics = kept().map(|column| self.basics[column]).chain(slacks).collect();
        self.weights = kept().map(|column| self.weights[column]).collect();
        self.weights.resize(self.basics.len(), 1.0);
        self.fuel += self.basis.take_fuel();
        self.basis = Basis::new(factors);
        self.find_reduced_costs();
        self.find_values();
    }

    fn find_reduced_costs(&mut self) {
        let changes = self.price_changes();
        let entries = self.program.entries.iter();
        let of_variables = entries.map(|list| list.iter().map(|&entry| changes[entry]).sum());
        let charges = of_variables.chain(changes.iter().copied());
        for ((reduced, cost), charge) in self.reduced.iter_mut().zip(&self.costs).zip(charges) {
            *reduced = cost - charge;
        }
        self.fuel += self.program.ones() as Fuel;
    }

    /// Rests each unknown that is not basic at a limit, and works out the others and the objective.
    fn find_values(&mut self) {
        for index in 0..self.intervals.len() {
            let is_at_upper = self.rests_at_upper(index);
            self.rest(index, is_at_upper);
        }
        for &index in &self.basics {
            self.directions[index] = 0.0;
            self.resting[index] = 0.0;
            self.reduced[index] = 0.0;
        }

        self.scratch.clear();
        self.objective = 0.0;
        for (index, &value) in self.resting.iter().enumerate().filter(|(_, value)| **value != 0.0) {
            self.objective += self.reduced[index] * value;
            for constraint in constraints_of(&self.program, index) {
                self.scratch.add(self.basis.place_of(constraint), -value);
            }
        }
        self.basis.solve(&mut self.scratch);
        self.values.copy_from_slice(&self.scratch.values);
        for place in 0..self.values.len() {
            self.outside.set(place, self.excess(place) != 0.0);
        }
        self.fuel += 2 * FUEL_PER_UNKNOWN * self.intervals.len() as Fuel;
    }

    fn rests_at_upper(&self, index: usize) -> bool {
        let reduced = self.reduced[index];
        let is_indifferent = reduced.abs() <= 2.0 * DUAL_TOLERANCE;
        let favours_upper =
            if is_indifferent { self.directions[index] < 0.0 } else { reduced < 0.0 };
        let Interval { lower, upper } = self.intervals[index];
        upper.is_finite() && (favours_upper || lower.is_infinite())
    }

    pub(super) fn rest(&mut self, index: usize, is_at_upper: bool) {
        let Interval { lower, upper } = self.intervals[index];
        let direction = if is_at_upper { -1.0 } else { 1.0 };
        self.directions[index] = if lower == upper { 0.0 } else { direction };
        self.resting[index] = if is_at_upper { upper } else { lower };
    }

    /// How far the value at `place` is above its upper limit, or with a minus sign below its lower.
    #[inline]
    pub(super) fn excess(&self, place: usize) -> f64 {
        let Interval { lower, upper } = self.intervals[self.basics[place]];
        let value = self.values[place];
        let excess = (value - upper).max(0.0) + (value - lower).min(0.0);
        if excess.abs() > PRIMAL_TOLERANCE { excess } else { 0.0 }
    }
}

/// The constraints in which the unknown at `index` has a 1.
pub(super) fn constraints_of(program: &Program, index: usize) -> impl Iterator<Item = usize> {
    let own = index.checked_sub(program.variables());
    let entries = if own.is_none() { &program.entries[Variable::from(index)] } else { &[][..] };
    entries.iter().map(|constraint| constraint.index()).chain(own)
}
