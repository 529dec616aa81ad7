//! One step of the dual simplex method.
//!
//! It takes a basic unknown that is outside its limits, by the dual steepest edge of Forrest and
//! Goldfarb, and moves the prices until another unknown can take its place.

use super::program::{Constraint, Variable};
use super::simplex::{FUEL_PER_UNKNOWN, Interval, PRIMAL_TOLERANCE, Simplex, constraints_of};
use super::vector::Vector;
use crate::fuel::Fuel;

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
/// The fuel for a step however small.
const FUEL_PER_STEP: Fuel = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unfinished,
    Optimal,
    /// The [`ray`](Simplex::ray) shows that nothing keeps the limits.
    Infeasible,
    /// Rounding has got the better of it. Its prices still give some bound.
    Stalled,
}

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
        let Self { ratio_test, pivot_row, directions, reduced, intervals, side, .. } = self;
        ratio_test.start(slope);
        let mut consider = |index: usize, rate: f64, direction: f64, reduced: f64| {
            let distance = direction * reduced;
            let pivot = direction * *side * rate;
            if ratio_test.may_reach(distance, pivot) {
                let Interval { lower, upper } = intervals[index];
                ratio_test.consider(index, distance, pivot, upper - lower);
            }
        };
        if is_dense {
            let unknowns = pivot_row.values.iter().zip(&*directions).zip(&*reduced);
            for (index, ((&rate, &direction), &reduced)) in unknowns.enumerate() {
                consider(index, rate, direction, reduced);
            }
        } else {
            pivot_row
                .for_each(|index, rate| consider(index, rate, directions[index], reduced[index]));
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
            self.rest(index, self.directions[index] > 0.0);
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
        self.directions[entering] = 0.0;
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
