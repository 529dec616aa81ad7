//! Decides whether a search is to start afresh in a fixed order of the columns, and in which.
//!
//! It looks at turns of the portfolio, and goes by the pieces alone. So it comes to the same, at the same point
//! among the solutions, on any machine and any number of threads.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::settings::{Settings, Technique};
use crate::analyse::{Orderer, Scout};
use crate::fuel::{Fuel, Tick};
use crate::matrix::{Compact, LocalColumn, Matrix, Residue};
use crate::report::End;
use crate::tree::{Gauge, Layout, Order, Root, Route, Sounder, Tree};

/// About what it takes to try the first order, for each 1.
const FUEL_PER_ONE: f64 = 20.0;
/// A piece with more 1s could not be tried within a few hundredths of a second, and no tick falls meanwhile.
const MOST_ONES: usize = 200_000;
/// The most words in the tables of all the pieces: 32 MiB.
const MOST_WORDS: usize = 1 << 22;
/// Sizing gets no more than this, a few milliseconds, which is enough for a guess within a factor of two or so.
const MOST_SOUNDING: Fuel = 2_000_000;
/// A search that looked too short gets another look once it has done this many times as much.
const GROWTH_BETWEEN_LOOKS: f64 = 4.0;
/// Orders may take one part in this many of the work that is at stake.
const ORDERS_SHARE: f64 = 16.0;
/// After so many, a better one seldom turns up.
const MOST_ORDERS: u32 = 24;
/// If none of the first few fits in a word, the problem is not narrow.
const ORDERS_TO_START: u32 = 4;
/// An order must look this much quicker, since both guesses are rough and the work so far is lost.
const LEAST_GAIN: f64 = 2.0;

pub(super) enum Ordering {
    /// The pieces have not been looked at.
    New,
    /// The next look comes once the search has done this much work. The first waits for as much as a try takes.
    Awaited(f64),
    /// The search is to start afresh on these.
    Found(Vec<Route>),
    Settled,
}

/// How far a search has got.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub nodes: u64,
    /// The fuel that it is taken to spend on each.
    pub node_cost: f64,
}

impl Ordering {
    pub fn new(settings: &Settings) -> Self {
        let is_allowed =
            settings.may_order && settings.analyses_whole_search() && settings.shard.is_none();
        if is_allowed { Self::New } else { Self::Settled }
    }

    /// Whether it needs to be told of turns. It stops waiting if the `pieces` could never be ordered.
    pub fn is_awaited(&mut self, matrix: &Matrix, pieces: &[Route]) -> bool {
        if let Self::New = self {
            *self = match cost_of_a_try(matrix, pieces) {
                Some(cost) => Self::Awaited(cost),
                None => Self::Settled,
            };
        }
        matches!(self, Self::Awaited(_))
    }

    pub fn is_found(&self) -> bool {
        matches!(self, Self::Found(_))
    }

    /// The pieces to start afresh on, if any have been found.
    pub fn take(&mut self) -> Option<Vec<Route>> {
        match std::mem::replace(self, Self::Settled) {
            Self::Found(pieces) => Some(pieces),
            Self::New | Self::Awaited(_) | Self::Settled => None,
        }
    }

    /// Has a look at `pieces`, if one is due after so much `effort`.
    pub fn consider(
        &mut self,
        tree: &Tree<'_>,
        pieces: &[Route],
        effort: Effort,
        settings: &Settings,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End> {
        let is_eager = settings.insists_on == Some(Technique::Ordering);
        let work_done = effort.nodes as f64 * effort.node_cost;
        let is_due = matches!(*self, Self::Awaited(due) if due <= work_done || is_eager);
        let Some(cost) = is_due.then(|| cost_of_a_try(tree.matrix, pieces)).flatten() else {
            return ControlFlow::Continue(());
        };
        let tree = tree.for_analysis();
        let usual_work = if is_eager {
            f64::INFINITY
        } else {
            let fuel = MOST_SOUNDING.min(work_done as Fuel);
            Sounder::new(&tree).nodes_in(pieces, fuel) * effort.node_cost
        };
        *self = if usual_work < ORDERS_SHARE * cost {
            Self::Awaited(GROWTH_BETWEEN_LOOKS * work_done)
        } else {
            ordered(&tree, pieces, usual_work / LEAST_GAIN, tick)?
                .map_or(Self::Settled, Self::Found)
        };
        ControlFlow::Continue(())
    }
}

/// The fuel that it takes to try one order on each of `pieces`, unless they are of a kind that has none.
fn cost_of_a_try(matrix: &Matrix, pieces: &[Route]) -> Option<f64> {
    let takes_single_rows = |root: &Residue| root.demands.iter().all(|demand| demand.room == 1);
    let cost_of = |Route { root, steps }: &Route| {
        let is_plain = steps.is_empty() && root.order.is_none() && takes_single_rows(&root.residue);
        let ones = is_plain.then(|| root.residue.ones(matrix))?;
        (ones <= MOST_ONES).then_some(FUEL_PER_ONE * ones as f64)
    };
    if pieces.is_empty() || matrix.has_colours() { None } else { pieces.iter().map(cost_of).sum() }
}

/// The same pieces, each with an order, if they would then take less than `most_work`.
fn ordered(
    tree: &Tree<'_>,
    pieces: &[Route],
    most_work: f64,
    tick: &mut Tick<'_>,
) -> ControlFlow<End, Option<Vec<Route>>> {
    let mut scout = Scout::new(tree);
    let mut chosen = Vec::new();
    let mut work = 0.0;
    let mut words = 0;
    for Route { root, .. } in pieces {
        let Some(residue) = scout.settle(root.residue.clone()) else { continue };
        let at_stake = most_work / pieces.len() as f64;
        let Some(best) = best_layout(&scout.compact(&residue), at_stake, tick)? else {
            return ControlFlow::Continue(None);
        };
        work += best.gauge.work;
        words += best.gauge.words;
        if work > most_work || words > MOST_WORDS {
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

/// The matrix's own order, but with its shortest column first. That may be a piece with few places to go.
fn own_order(compact: &Compact) -> Vec<LocalColumn> {
    let needy = compact.bounds.keys().filter(|&column| compact.bounds[column].need > 0);
    let shortest = needy.min_by_key(|&column| compact.size(column));
    shortest.into_iter().chain(compact.bounds.keys()).collect()
}

/// Tries the matrix's own order and then the orderer's, each both ways, while that is cheap beside the work
/// that is `at_stake`.
fn best_layout(
    compact: &Compact,
    mut at_stake: f64,
    tick: &mut Tick<'_>,
) -> ControlFlow<End, Option<Candidate>> {
    let mut orderer = Orderer::new();
    let mut best: Option<Candidate> = None;
    let mut order: Option<Vec<LocalColumn>> = Some(own_order(compact));
    let mut spent = 0;
    loop {
        let mut passing = order.map(|order| Layout::passing_columns(compact, &order));
        for _direction in 0..2 {
            let Some(passing) = &mut passing else { break };
            spent += Layout::cost(compact);
            let Some(layout) = Layout::new(compact, passing) else { break };
            let gauge = layout.gauge();
            spent += gauge.fuel;
            at_stake = at_stake.min(gauge.work);
            if best.as_ref().is_none_or(|best| gauge.work < best.gauge.work) {
                best = Some(Candidate { layout, gauge });
            }
            passing.reverse();
        }
        tick()?;

        let most_orders = if best.is_some() { MOST_ORDERS } else { ORDERS_TO_START };
        if orderer.tries() >= most_orders || ORDERS_SHARE * spent as f64 > at_stake {
            return ControlFlow::Continue(best);
        }
        let (next, fuel) = orderer.try_another(compact);
        order = next.map(|next| next.columns);
        spent += fuel;
    }
}
