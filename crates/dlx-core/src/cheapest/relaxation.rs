//! Solves the linear relaxation of a subproblem, for prices that give the best bound.
//!
//! The simplex method is given reduced costs, which are worked out exactly from the prices so far. It
//! only has to find a correction to those. So it is as accurate for large costs as for small ones.

use std::ops::ControlFlow;
use std::rc::Rc;

use typed_index_collections::TiVec;

use super::amount::Amount;
use super::bound::{Bound, Prices, refutes, shared_out};
use super::scoreboard::Scoreboard;
use super::subproblem::{Decision, ModelConstraint, ModelVariable, Subproblem};
use crate::fuel::Fuel;
use crate::relax::{Basic, Constraint, Interval, Program, Simplex, Status, Unknown, Variable};
use crate::report::End;

/// Each cost is raised by between one and two times this, so that the method does not stall on ties. It
/// is far above the method's tolerance, and costs the bound less than one for ten thousand rows.
const PERTURBATION: f64 = 2e-5;
/// The exact bound is worked out once the objective is this far over the budget. That allows for the
/// perturbation of most solutions.
const CUTOFF_MARGIN: f64 = 0.02;
/// A larger correction is itself wrong by more than the perturbation, so it is corrected in turn.
const LARGEST_ACCURATE_CHANGE: f64 = 1e7;
/// Each round gains some ten digits, and a cost has twenty.
const MOST_ROUNDS: usize = 4;
/// While a root is being solved, its bound is worked out whenever so many passes' worth has been spent.
const PASSES_BETWEEN_BOUNDS: Fuel = 100;
/// The passes over a subproblem that an exact bound takes.
const PASSES_PER_BOUND: Fuel = 2;

#[derive(Clone, Copy)]
enum ModelUnknown {
    Variable(ModelVariable),
    Slack(ModelConstraint),
}

/// Where the relaxation of one subproblem ended, for that of another to start from.
pub struct Start {
    /// In ascending order.
    prices: Vec<(ModelConstraint, Amount)>,
    /// With their weights.
    basics: Vec<(ModelUnknown, f64)>,
}

impl Start {
    /// For a first subproblem.
    pub fn cold(subproblem: &Subproblem) -> Self {
        let prices = subproblem.constraints.iter().copied().zip(shared_out(subproblem));
        Self { prices: prices.collect(), basics: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        // These are reckoned alike on every target.
        const PER_PRICE: usize = 32;
        const PER_BASIC: usize = 16;
        PER_PRICE * self.prices.len() + PER_BASIC * self.basics.len()
    }

    /// The bound that its prices give `subproblem`.
    pub fn bound(&self, subproblem: &Subproblem) -> Bound {
        let price = |constraint: &ModelConstraint| {
            let place = self.prices.binary_search_by_key(constraint, |&(other, _)| other);
            place.map_or(Amount::ZERO, |place| self.prices[place].1)
        };
        Bound::new(subproblem, subproblem.constraints.iter().map(price).collect())
    }

    /// Those that `subproblem` still has.
    fn basics_in(&self, subproblem: &Subproblem) -> Vec<Basic> {
        let Subproblem { variables, constraints, .. } = subproblem;
        let basic = |&(unknown, weight): &(ModelUnknown, f64)| {
            let unknown = match unknown {
                ModelUnknown::Variable(it) => Unknown::Variable(variables.binary_search(&it).ok()?),
                ModelUnknown::Slack(it) => Unknown::Slack(constraints.binary_search(&it).ok()?),
            };
            Some(Basic { unknown, weight })
        };
        self.basics.iter().filter_map(basic).collect()
    }
}

/// A subproblem that may have a solution within the budget.
pub struct Relaxation {
    pub subproblem: Subproblem,
    pub bound: Bound,
    /// How much of each variable the relaxation takes.
    pub amounts: TiVec<Variable, f64>,
    pub simplex: Simplex,
    /// What is to be added to the objective of the `simplex`, for a cost.
    offset: Amount,
}

impl Relaxation {
    /// `None` if no solution of the `subproblem` is within the budget.
    ///
    /// The bound of a root is [proved](Scoreboard::prove) as it rises, less its `root_discount`.
    pub fn solve(
        mut subproblem: Subproblem,
        start: &Start,
        root_discount: Option<Amount>,
        board: &mut Scoreboard<'_>,
    ) -> ControlFlow<End, Option<Self>> {
        board.nodes += 1;
        let mut bound = start.bound(&subproblem);
        let mut basics = start.basics_in(&subproblem);
        for round in 1.. {
            board.burn(2 * PASSES_PER_BOUND * subproblem.pass())?;
            if bound.value > board.budget() {
                break;
            }
            let mut relaxation = Self::unsolved(subproblem, bound, &basics);
            if relaxation.step_to_end(root_discount, board)? == Ending::Dropped {
                break;
            }
            let is_accurate = relaxation.take_prices();
            if relaxation.bound.value > board.budget() {
                break;
            }
            if is_accurate || round == MOST_ROUNDS {
                relaxation.amounts = relaxation.simplex.solution();
                return ControlFlow::Continue(Some(relaxation));
            }
            basics = relaxation.simplex.basics().collect();
            Self { subproblem, bound, .. } = relaxation;
        }
        ControlFlow::Continue(None)
    }

    /// What is left after these `decisions`, and those that reduced costs make, unless they clash.
    pub fn child(
        &self,
        decisions: impl IntoIterator<Item = Decision>,
        board: &mut Scoreboard<'_>,
    ) -> ControlFlow<End, Option<Subproblem>> {
        board.burn(Program::cost(self.subproblem.program.ones()))?;
        let budget = board.budget();
        if self.bound.value > budget {
            return ControlFlow::Continue(None);
        }
        let decisions = decisions.into_iter().chain(self.bound.fixings(budget));
        ControlFlow::Continue(self.subproblem.after(decisions))
    }

    /// The objective of the simplex method at which the budget is passed.
    pub fn cutoff(&self, board: &Scoreboard<'_>) -> f64 {
        (board.budget() - self.offset).to_f64() + CUTOFF_MARGIN
    }

    pub fn start(&self) -> Start {
        let Subproblem { variables, constraints, .. } = &self.subproblem;
        let in_model = |Basic { unknown, weight }| match unknown {
            Unknown::Variable(it) => (ModelUnknown::Variable(variables[it]), weight),
            Unknown::Slack(it) => (ModelUnknown::Slack(constraints[it]), weight),
        };
        Start {
            prices: constraints.iter().copied().zip(self.bound.prices.iter().copied()).collect(),
            basics: self.simplex.basics().map(in_model).collect(),
        }
    }

    fn unsolved(subproblem: Subproblem, bound: Bound, basics: &[Basic]) -> Self {
        let program = Rc::clone(&subproblem.program);
        let perturbed =
            |(reduced, &variable): (&Amount, _)| reduced.to_f64() + perturbation(variable);
        let costs = bound.reduced.iter().zip(&subproblem.variables).map(perturbed).collect();
        let mut offset = Amount::of_total(subproblem.cost);
        let mut prices: TiVec<Constraint, f64> = TiVec::new();
        for (&price, limits) in bound.prices.iter().zip(&program.limits) {
            // Every solution pays the price of an exact constraint equally often.
            if limits.is_exact() {
                offset = offset + price * limits.least;
                prices.push(0.0);
            } else {
                prices.push(price.to_f64());
            }
        }
        let simplex = Simplex::new(program, costs, &prices, Interval::UP_TO_ONE, basics);
        Self { subproblem, bound, amounts: TiVec::new(), simplex, offset }
    }

    fn step_to_end(
        &mut self,
        root_discount: Option<Amount>,
        board: &mut Scoreboard<'_>,
    ) -> ControlFlow<End, Ending> {
        // The objective at which the exact bound last fell short of the budget. Costs are whole, so the
        // bound is not worked out again until that has risen by 1.
        let mut tried_at = f64::NEG_INFINITY;
        let mut proved_at = board.spent;
        loop {
            if let Some(discount) = root_discount
                && board.spent - proved_at > PASSES_BETWEEN_BOUNDS * self.subproblem.pass()
            {
                proved_at = board.spent;
                let bound = self.current_bound(board)?;
                board.prove(bound, discount);
            }
            let status = self.simplex.step();
            board.burn(self.simplex.take_fuel())?;
            let objective = self.simplex.objective();
            let is_dropped = match status {
                Status::Optimal | Status::Stalled => return ControlFlow::Continue(Ending::Solved),
                Status::Infeasible if refutes(&self.subproblem.program, &self.simplex.ray()) => {
                    true
                }
                Status::Infeasible => return ControlFlow::Continue(Ending::Solved),
                Status::Unfinished if objective > self.cutoff(board).max(tried_at + 1.0) => {
                    tried_at = objective;
                    self.current_bound(board)? > board.budget()
                }
                // The partner may have found a solution meanwhile.
                Status::Unfinished => self.bound.value > board.budget(),
            };
            if is_dropped {
                return ControlFlow::Continue(Ending::Dropped);
            }
        }
    }

    fn current_bound(&mut self, board: &mut Scoreboard<'_>) -> ControlFlow<End, Amount> {
        board.burn(PASSES_PER_BOUND * self.subproblem.pass())?;
        let (prices, _) = self.corrected_prices();
        ControlFlow::Continue(Bound::new(&self.subproblem, prices).value)
    }

    /// The prices of the current basis, and the largest change that it makes to one.
    fn corrected_prices(&mut self) -> (Prices, f64) {
        let changes = self.simplex.price_changes();
        let largest = changes.iter().map(|change| change.abs()).fold(0.0, f64::max);
        let prices = self.bound.prices.iter().zip(changes);
        (prices.map(|(price, change)| price.moved_by(change)).collect(), largest)
    }

    /// Bounds the subproblem by the prices of the current basis. Returns whether they are accurate.
    fn take_prices(&mut self) -> bool {
        let (prices, largest_change) = self.corrected_prices();
        self.bound = Bound::new(&self.subproblem, prices);
        largest_change <= LARGEST_ACCURATE_CHANGE
    }
}

#[derive(PartialEq, Eq)]
enum Ending {
    /// As far as it can be.
    Solved,
    /// It has been proved to have no solution within the budget.
    Dropped,
}

/// It is the same in every subproblem, so that one's prices suit the next.
fn perturbation(variable: ModelVariable) -> f64 {
    // The steps of SplitMix64, which scatter neighbouring numbers.
    let mut bits = u64::from(variable.0).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let share = f64::from((bits >> u32::BITS) as u32) / f64::from(u32::MAX);
    PERTURBATION * (1.0 + share)
}
