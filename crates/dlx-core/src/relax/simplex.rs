//! The dual simplex method with limits on each unknown, one step at a time.
//!
//! Each constraint has a *slack*, which is minus the sum of its variables. Variables and slacks are the
//! *unknowns*. As many as there are constraints are *basic*, and follow from the others. Each of those
//! sits at the limit that its reduced cost favours, so the *objective* is always a lower bound.
//!
//! A step takes a basic unknown that is outside its limits, by the dual steepest edge of Forrest and
//! Goldfarb, and moves the prices until another unknown can take its place.

use std::rc::Rc;

use typed_index_collections::{TiSlice, TiVec};

use super::basis::Basis;
use super::lu::{Entry, Line, factor};
use super::program::{Constraint, Program, Variable};
use super::ratio::{DUAL_TOLERANCE, RatioTest};
use super::vector::{IndexSet, Vector};
use crate::fuel::Fuel;

/// An unknown may be outside its limits by this much.
const PRIMAL_TOLERANCE: f64 = 1e-7;
/// A pivot is found both from its row and from its column. If they differ by more than this share, the
/// basis is factored afresh.
const PIVOT_AGREEMENT: f64 = 1e-6;
/// Rounding must not bring the weight of an edge down to nothing.
const LEAST_WEIGHT: f64 = 1e-4;
/// The choice of what leaves the basis is among at most so many, or a large problem takes quadratic time.
const MOST_CANDIDATES: usize = 1000;
/// A solve takes a few steps for each constraint. One that takes this many is going round in circles.
const MOST_STEPS_PER_CONSTRAINT: usize = 200;
/// The pivot row is dense once it is made of one 1 for this many variables.
const VARIABLES_PER_ONE: usize = 4;
/// The fuel for a step however small, and for each unknown of a pass over them all.
const FUEL_PER_STEP: Fuel = 500;
const FUEL_PER_UNKNOWN: Fuel = 3;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unfinished,
    Optimal,
    /// The [`ray`](Simplex::ray) shows that nothing keeps the limits.
    Infeasible,
    /// Rounding has got the better of it. Its prices still give some bound.
    Stalled,
}

/// Unknowns are indexed as the variables, and then the slacks.
#[derive(Clone)]
pub(crate) struct Simplex {
    program: Rc<Program>,
    intervals: Vec<Interval>,
    costs: Vec<f64>,
    reduced: Vec<f64>,
    /// The way in which each unknown could leave its limit: 1 for up, -1 for down, and 0 if it is fixed
    /// or basic.
    ways: Vec<f64>,
    /// For the unknowns that are not basic. The others have 0 here.
    resting: Vec<f64>,
    /// For each place of the basis: its unknown, the value of that, and the weight of its edge.
    basics: Vec<usize>,
    values: Vec<f64>,
    weights: Vec<f64>,
    /// The places whose values are outside their limits.
    outside: IndexSet,
    basis: Basis,
    objective: f64,
    /// The place that left last, and 1 if it was above its limits or else -1.
    leaving: usize,
    side: f64,
    /// The row of the basis's inverse at that place, and its product with each unknown's column.
    inverse_row: Vector,
    pivot_row: Vector,
    column: Vector,
    scratch: Vector,
    ratio_test: RatioTest,
    steps: usize,
    /// What it has spent since it was last asked.
    fuel: Fuel,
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
            ways: vec![0.0; unknowns],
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

    /// Once it is [`Status::Infeasible`], a change of prices along which the objective rises for ever.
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
            self.ways[index] = 0.0;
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
        let favours_upper = if is_indifferent { self.ways[index] < 0.0 } else { reduced < 0.0 };
        let Interval { lower, upper } = self.intervals[index];
        upper.is_finite() && (favours_upper || lower.is_infinite())
    }

    fn rest(&mut self, index: usize, is_at_upper: bool) {
        let Interval { lower, upper } = self.intervals[index];
        let way = if is_at_upper { -1.0 } else { 1.0 };
        self.ways[index] = if lower == upper { 0.0 } else { way };
        self.resting[index] = if is_at_upper { upper } else { lower };
    }

    /// How far the value at `place` is above its upper limit, or with a minus sign below its lower.
    #[inline]
    fn excess(&self, place: usize) -> f64 {
        let Interval { lower, upper } = self.intervals[self.basics[place]];
        let value = self.values[place];
        let excess = (value - upper).max(0.0) + (value - lower).min(0.0);
        if excess.abs() > PRIMAL_TOLERANCE { excess } else { 0.0 }
    }
}

/// One step.
impl Simplex {
    pub fn step(&mut self) -> Status {
        if self.basis.is_stale() {
            self.refresh();
        }
        let Some(place) = self.choose_leaving() else { return Status::Optimal };
        self.steps += 1;
        self.fuel += FUEL_PER_STEP;
        if self.steps > MOST_STEPS_PER_CONSTRAINT * self.basics.len() {
            return Status::Stalled;
        }
        let excess = self.excess(place);
        self.leaving = place;
        self.side = excess.signum();
        let is_dense = self.find_pivot_row();
        self.find_breakpoints(excess.abs(), is_dense);

        let mut ratio_test = std::mem::take(&mut self.ratio_test);
        let status = match ratio_test.choose(PRIMAL_TOLERANCE) {
            None => Status::Infeasible,
            Some(choice) if self.find_column(choice.entering.unknown) => {
                self.move_prices(choice.entering.unknown, choice.entering.step, excess, is_dense);
                self.flip(choice.flipped.iter().map(|breakpoint| breakpoint.unknown));
                self.exchange(choice.entering.unknown);
                Status::Unfinished
            }
            Some(_) if self.basis.is_fresh() => Status::Stalled,
            Some(_) => {
                self.refresh();
                Status::Unfinished
            }
        };
        self.ratio_test = ratio_test;
        if is_dense {
            self.pivot_row.values.fill(0.0);
        }
        self.pivot_row.clear();
        status
    }

    /// The place that is furthest outside its limits for the length of its edge.
    fn choose_leaving(&mut self) -> Option<usize> {
        let mut best = None;
        let mut best_merit = 0.0;
        for place in self.outside.iter().take(MOST_CANDIDATES) {
            let excess = self.excess(place);
            let merit = excess * excess / self.weights[place];
            self.fuel += FUEL_PER_UNKNOWN;
            if merit > best_merit {
                best = Some(place);
                best_merit = merit;
            }
        }
        best
    }

    /// Returns whether it is dense. Its support is then not kept.
    fn find_pivot_row(&mut self) -> bool {
        let Self { program, basis, inverse_row, pivot_row, .. } = self;
        inverse_row.clear();
        inverse_row.add(self.leaving, 1.0);
        basis.solve_transposed(inverse_row);

        let members = |place| &program.members[Constraint::from(basis.constraint_at(place))];
        let ones: usize = inverse_row.support.iter().map(|place| members(place).len()).sum();
        let is_dense = VARIABLES_PER_ONE * ones > program.variables();
        inverse_row.for_each(|place, value| {
            pivot_row.add(program.variables() + basis.constraint_at(place), value);
            if is_dense {
                add_to_each(&mut pivot_row.values, members(place), value);
            } else {
                for variable in members(place) {
                    pivot_row.add(variable.index(), value);
                }
            }
        });
        let passed = if is_dense { pivot_row.values.len() } else { 2 * ones };
        self.fuel += ones as Fuel + FUEL_PER_UNKNOWN * passed as Fuel;
        is_dense
    }

    fn find_breakpoints(&mut self, slope: f64, is_dense: bool) {
        let Self { ratio_test, pivot_row, ways, reduced, intervals, side, .. } = self;
        ratio_test.start(slope);
        let mut consider = |index: usize, rate: f64, way: f64, reduced: f64| {
            let distance = way * reduced;
            let pivot = way * *side * rate;
            if ratio_test.may_reach(distance, pivot) {
                let Interval { lower, upper } = intervals[index];
                ratio_test.consider(index, distance, pivot, upper - lower);
            }
        };
        if is_dense {
            let unknowns = pivot_row.values.iter().zip(&*ways).zip(&*reduced);
            for (index, ((&rate, &way), &reduced)) in unknowns.enumerate() {
                consider(index, rate, way, reduced);
            }
        } else {
            pivot_row.for_each(|index, rate| consider(index, rate, ways[index], reduced[index]));
        }
    }

    /// Finds the column of what is `entering`, in terms of the basis. Returns whether it is accurate.
    fn find_column(&mut self, entering: usize) -> bool {
        self.column.clear();
        for constraint in constraints_of(&self.program, entering) {
            self.column.add(self.basis.place_of(constraint), 1.0);
        }
        self.basis.solve(&mut self.column);
        let by_row = self.pivot_row.values[entering];
        let by_column = self.column.values[self.leaving];
        (by_row - by_column).abs() <= PIVOT_AGREEMENT * by_row.abs()
    }

    fn move_prices(&mut self, entering: usize, step: f64, excess: f64, is_dense: bool) {
        let signed_step = self.side * step;
        if is_dense {
            for (reduced, rate) in self.reduced.iter_mut().zip(&self.pivot_row.values) {
                *reduced -= signed_step * rate;
            }
        } else {
            self.pivot_row.for_each(|index, rate| self.reduced[index] -= signed_step * rate);
        }
        self.objective += signed_step * excess;
        // What is left had the wrong sign. The cost is shifted to cancel it.
        self.costs[entering] -= std::mem::take(&mut self.reduced[entering]);
        self.reduced[self.basics[self.leaving]] = -signed_step;
    }

    /// Moves unknowns that are not basic to their other limits.
    fn flip(&mut self, unknowns: impl ExactSizeIterator<Item = usize>) {
        if unknowns.len() == 0 {
            return;
        }
        let mut moved = std::mem::replace(&mut self.scratch, Vector::zero(0));
        moved.clear();
        for index in unknowns {
            let before = self.resting[index];
            self.rest(index, self.ways[index] > 0.0);
            let change = self.resting[index] - before;
            self.objective += self.reduced[index] * change;
            for constraint in constraints_of(&self.program, index) {
                moved.add(self.basis.place_of(constraint), change);
            }
        }
        self.basis.solve(&mut moved);
        moved.for_each(|place, change| self.set_value(place, self.values[place] - change));
        self.scratch = moved;
    }

    /// Moves what is `entering` until what is leaving has reached its limit, and swaps the two.
    fn exchange(&mut self, entering: usize) {
        let place = self.leaving;
        let leaving = self.basics[place];
        self.update_weights();
        self.rest(leaving, self.side > 0.0);
        let change = (self.values[place] - self.resting[leaving]) / self.column.values[place];
        let column = std::mem::replace(&mut self.column, Vector::zero(0));
        column.for_each(|place, rate| self.set_value(place, self.values[place] - change * rate));

        self.basics[place] = entering;
        self.ways[entering] = 0.0;
        let start = std::mem::take(&mut self.resting[entering]);
        self.set_value(place, start + change);
        self.basis.replace(place, &column);
        self.fuel += 3 * FUEL_PER_UNKNOWN * column.support.len() as Fuel;
        self.column = column;
    }

    #[inline]
    fn set_value(&mut self, place: usize, value: f64) {
        self.values[place] = value;
        self.outside.set(place, self.excess(place) != 0.0);
    }

    fn update_weights(&mut self) {
        let Self { inverse_row, scratch: products, column, weights, .. } = self;
        let mut own_weight = 0.0;
        inverse_row.for_each(|_, value| own_weight += value * value);
        products.copy_from(inverse_row);
        self.basis.solve(products);
        let reciprocal = column.values[self.leaving].recip();
        column.for_each(|place, rate| {
            let ratio = rate * reciprocal;
            let change = ratio * (ratio * own_weight - 2.0 * products.values[place]);
            weights[place] = (weights[place] + change).max(LEAST_WEIGHT);
        });
        weights[self.leaving] = (own_weight * reciprocal * reciprocal).max(LEAST_WEIGHT);
    }
}

/// This is the innermost loop. As a function of its own, it is known not to change its slices' bounds.
fn add_to_each(values: &mut [f64], variables: &[Variable], amount: f64) {
    for variable in variables {
        values[variable.index()] += amount;
    }
}

/// The constraints in which the unknown at `index` has a 1.
fn constraints_of(program: &Program, index: usize) -> impl Iterator<Item = usize> {
    let own = index.checked_sub(program.variables());
    let entries = if own.is_none() { &program.entries[Variable::from(index)] } else { &[][..] };
    entries.iter().map(|constraint| constraint.index()).chain(own)
}
