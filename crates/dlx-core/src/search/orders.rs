//! Finds, for each piece of a search, the fixed order of the columns whose tree looks quickest to walk.

use std::ops::ControlFlow;
use std::sync::Arc;

use crate::analyse::{Orderer, Scout};
use crate::fuel::{Fuel, Tick};
use crate::matrix::{Compact, LocalColumn, Matrix};
use crate::report::End;
use crate::tree::{Gauge, Layout, Order, Root, Route, Tree};

/// About what it takes to try the first order, for each 1.
const FUEL_PER_ONE: f64 = 20.0;
/// A piece with more 1s could not be tried within a few hundredths of a second, and no tick falls meanwhile.
const MOST_ONES: usize = 200_000;
/// The most words in the tables of all the pieces: 32 MiB.
const MOST_WORDS: usize = 1 << 22;
/// Trying orders may take one part in this many of the walk that is at stake, so a vain try loses a few per cent.
const SHARE_OF_WALK: f64 = 16.0;
/// After so many, a better one seldom turns up.
const MOST_ORDERS: u32 = 24;
/// If none of the first few fits in a word, the problem is not narrow.
const ORDERS_TO_START: u32 = 4;

/// The most fuel for some pieces together.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// For walking their trees, once they are ordered.
    pub walking: f64,
    /// For trying orders, of which the first is always tried.
    pub trying: f64,
}

impl Budget {
    /// Whether more fuel for trying could be of use.
    pub fn is_short(self) -> bool {
        self.trying < self.walking / SHARE_OF_WALK
    }
}

/// The fuel that it takes to try one order on a `piece`, unless it is of a kind that has none.
pub(super) fn cost_of_a_try(matrix: &Matrix, piece: &Route) -> Option<f64> {
    let Root { residue, order, .. } = &*piece.root;
    let is_plain = !matrix.has_colours() && residue.demands.iter().all(|demand| demand.room == 1);
    if !is_plain || order.is_some() || !piece.steps.is_empty() {
        return None;
    }
    let ones = residue.ones(matrix);
    (ones <= MOST_ONES).then_some(FUEL_PER_ONE * ones as f64)
}

/// The same pieces, each with an order, if they then keep to the `budget`.
pub(super) fn ordered(
    tree: &Tree<'_>,
    pieces: &[Route],
    budget: Budget,
    tick: &mut Tick<'_>,
) -> ControlFlow<End, Option<Vec<Route>>> {
    let mut scout = Scout::new(tree);
    let fuel_for_each = budget.trying.min(budget.walking / SHARE_OF_WALK) / pieces.len() as f64;
    let mut chosen = Vec::new();
    let mut work = 0.0;
    let mut words = 0;
    for Route { root, .. } in pieces {
        let Some(residue) = scout.settle(root.residue.clone()) else { continue };
        let budget_for_it = Budget { walking: budget.walking - work, trying: fuel_for_each };
        let Some(best) = best_layout(&scout.compact(&residue), budget_for_it, tick)? else {
            return ControlFlow::Continue(None);
        };
        work += best.gauge.work;
        words += best.gauge.words;
        let keeps_to_budget = work <= budget.walking && words <= MOST_WORDS;
        if !keeps_to_budget {
            return ControlFlow::Continue(None);
        }
        chosen.push((root, residue, best.layout));
    }
    let piece = |(root, residue, layout): (&Arc<Root>, _, _)| {
        let order = Some(Arc::new(Order::new(layout)));
        Route::whole(&Arc::new(Root {
            residue,
            weight: root.weight.clone(),
            place: root.place,
            order,
        }))
    };
    ControlFlow::Continue(Some(chosen.into_iter().map(piece).collect()))
}

struct Candidate {
    layout: Layout,
    gauge: Gauge,
}

/// Tries one order after another on a piece, and keeps the best.
struct Trials<'c> {
    compact: &'c Compact,
    budget: Budget,
    best: Option<Candidate>,
    spent: Fuel,
}

impl Trials<'_> {
    /// Tries it both ways.
    fn try_order(&mut self, order: &[LocalColumn]) {
        let mut passing = Layout::passing_columns(self.compact, order);
        for _direction in 0..2 {
            self.spent += Layout::cost(self.compact);
            let Some(layout) = Layout::new(self.compact, &passing) else { return };
            let gauge = layout.gauge(self.budget.walking);
            self.spent += gauge.fuel;
            if self.best.as_ref().is_none_or(|best| gauge.work < best.gauge.work) {
                self.best = Some(Candidate { layout, gauge });
            }
            passing.reverse();
        }
    }

    /// Whether another try is worthwhile, after so many of the orderer's.
    fn goes_on(&self, tries: u32) -> bool {
        let fuel = self.budget.trying;
        let (most_tries, most_fuel) = match &self.best {
            Some(best) => (MOST_ORDERS, fuel.min(best.gauge.work / SHARE_OF_WALK)),
            None => (ORDERS_TO_START, fuel),
        };
        tries < most_tries && self.spent as f64 <= most_fuel
    }
}

/// Tries the matrix's own order, and then the orderer's for as long as the `budget` allows.
fn best_layout(
    compact: &Compact,
    budget: Budget,
    tick: &mut Tick<'_>,
) -> ControlFlow<End, Option<Candidate>> {
    let mut trials = Trials { compact, budget, best: None, spent: 0 };
    let own_order: Vec<LocalColumn> = compact.bounds.keys().collect();
    // The shortest column may be that of a piece with few places to go, which is best placed first.
    let needy = compact.bounds.keys().filter(|&column| compact.bounds[column].need > 0);
    let shortest = needy.min_by_key(|&column| compact.size(column));
    trials.try_order(&[shortest.as_slice(), &own_order].concat());
    if trials.best.is_none() {
        trials.try_order(&own_order);
    }
    tick()?;

    let mut orderer = Orderer::new();
    while trials.goes_on(orderer.tries()) {
        let (order, cost) = orderer.try_another(compact);
        trials.spent += cost;
        if let Some(order) = order {
            trials.try_order(&order.columns);
        }
        tick()?;
    }
    ControlFlow::Continue(trials.best)
}
