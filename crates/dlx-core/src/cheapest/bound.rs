//! An exact lower bound on the cost of a subproblem's solutions, from any prices at all.
//!
//! A variable's *reduced cost* is its cost less the prices of its constraints. A solution then costs the
//! prices of what it covers, plus the reduced costs of what it takes. The first part is at least each
//! price times its constraint's lower limit (or upper, for a price below zero), and the second is at
//! least the sum of the negative reduced costs.
//!
//! The sums are exact, so a bound is true however its prices were rounded. It tells apart costs that
//! differ in their last digit, however large they are.

use typed_index_collections::{TiSlice, TiVec, ti_vec};

use super::amount::Amount;
use super::propagator::Fate;
use super::subproblem::{Decision, Subproblem};
use crate::relax::{Constraint, Program, Variable};

/// A ray is scaled so that its largest price is this. Rounding then loses less than it already has.
const RAY_SCALE: f64 = (1_u64 << 32) as f64;

pub type Prices = TiVec<Constraint, Amount>;

pub struct Bound {
    pub value: Amount,
    pub prices: Prices,
    pub reduced: TiVec<Variable, Amount>,
}

impl Bound {
    pub fn new(subproblem: &Subproblem, prices: Prices) -> Self {
        let costs = subproblem.costs.iter().map(|&cost| Amount::from(cost));
        let mut bound = Self::of_costs(&subproblem.program, costs, prices);
        bound.value = bound.value + Amount::of_total(subproblem.cost);
        bound
    }

    fn of_costs(program: &Program, costs: impl Iterator<Item = Amount>, prices: Prices) -> Self {
        let less_prices = |(cost, constraints): (Amount, &[Constraint])| {
            constraints.iter().fold(cost, |rest, &constraint| rest - prices[constraint])
        };
        let reduced: TiVec<Variable, Amount> =
            costs.zip(program.entries.iter()).map(less_prices).collect();
        let mut value = reduced.iter().map(|&reduced| reduced.min(Amount::ZERO)).sum();
        for (&price, limits) in prices.iter().zip(&program.limits) {
            value = value + price * if price > Amount::ZERO { limits.least } else { limits.most };
        }
        Self { value, prices, reduced }
    }

    /// What every solution within `budget` does with the variables whose reduced costs settle that.
    pub fn fixings(&self, budget: Amount) -> impl Iterator<Item = Decision> {
        let gap = budget - self.value;
        self.reduced.iter_enumerated().filter_map(move |(variable, &reduced)| {
            let fate = if reduced > Amount::ZERO { Fate::Dropped } else { Fate::Taken };
            (reduced.abs() > gap).then_some((variable, fate))
        })
    }
}

/// Whether `ray` shows that `program` has no solution: even with no costs, one would cost something.
pub fn refutes(program: &Program, ray: &TiSlice<Constraint, f64>) -> bool {
    let largest = ray.iter().map(|rate| rate.abs()).fold(0.0, f64::max);
    let prices = ray.iter().map(|rate| Amount::ZERO.moved_by(rate / largest * RAY_SCALE)).collect();
    Bound::of_costs(program, std::iter::repeat(Amount::ZERO), prices).value > Amount::ZERO
}

/// Prices to start from. Each variable shares its cost among the constraints that need one, and each of
/// those takes the least share that it is offered. For an easy problem, that is already the best bound.
pub fn shared_out(subproblem: &Subproblem) -> Prices {
    let program = &subproblem.program;
    let mut least_shares: TiVec<Constraint, Option<Amount>> = ti_vec![None; program.constraints()];
    for (&cost, constraints) in subproblem.costs.iter().zip(program.entries.iter()) {
        let needy = constraints.iter().filter(|&&constraint| program.limits[constraint].least > 0);
        let share = Amount::from(cost) / needy.clone().count().max(1);
        for &constraint in needy {
            let least = least_shares[constraint].get_or_insert(share);
            *least = share.min(*least);
        }
    }
    least_shares.into_iter().map(|share| share.unwrap_or(Amount::ZERO)).collect()
}
