//! Decides whether a search is to start afresh in a fixed order of the columns.
//!
//! It looks at turns of the portfolio, and goes by the pieces alone. So a listing switches at the same point among
//! its solutions, on any machine, on any number of threads and with any limit.

use std::ops::ControlFlow;

use super::backtracking::Backtracking;
use super::method::{Method, Pull};
use super::orders::{self, Budget};
use super::settings::{Question, Settings, Technique};
use crate::fuel::{Fuel, Tick};
use crate::report::End;
use crate::tree::{Route, Sounder, Tree};

/// The first look waits until the search has done what it takes to try one order on its largest piece, and at
/// least this share of that for them all. So a look never takes more than a few times the work so far.
const SHARE_OF_ALL_PIECES: f64 = 0.25;
/// Sizing gets no more than this, a few milliseconds, which is enough for a guess within a factor of two or so.
const MOST_SOUNDING: Fuel = 2_000_000;
/// A search is too short if what is left would take less than so many times a try of one order on each piece.
/// A look takes several tries, and could then gain little.
const LEAST_TIMES_TRY: f64 = 16.0;
/// One that looked too short, or had little fuel for orders, gets another look once it has done this many times
/// as much. All the earlier looks together then take less than the last.
const GROWTH_BETWEEN_LOOKS: f64 = 4.0;
/// For a whole count, orders may take this many times the work so far, since analysis may yet end the search at any moment.
const MOST_TIMES_WORK_DONE: f64 = 8.0;
/// A search that may stop early switches only if the whole walk would take at most this many times its work so far.
/// A tree that is smaller on the whole may still start with a long stretch that has no solution.
const END_IN_SIGHT: f64 = 256.0;
/// An order must look this much quicker, since both guesses are rough.
const LEAST_GAIN: f64 = 2.0;
/// An order seldom gains more, so none is tried where it would have to.
const MOST_GAIN: f64 = 16.0;
/// Some months. No one waits for the end of a larger tree, so its size says nothing of which way is better.
const MOST_WORK: f64 = 1e16;

pub(super) enum Switch {
    /// The pieces have not been looked at.
    New,
    /// The next look comes once the search has done so much `work`. A `cost` is that of a try on each piece.
    Awaited {
        work: f64,
        cost: f64,
    },
    /// The search is to start afresh on these.
    Found(Vec<Route>),
    Settled,
}

/// How far a search has got.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub nodes: u64,
    pub solutions: usize,
    /// The fuel that it is taken to spend on each node.
    pub node_cost: f64,
    /// Whether the caller may want only the first solutions, as of any listing.
    pub may_stop_early: bool,
}

impl Effort {
    fn work(self) -> f64 {
        self.nodes as f64 * self.node_cost
    }

    /// What a fixed order may take, in place of so much `work_left`.
    fn budget(self, work_left: f64) -> Budget {
        let walking = MOST_WORK.min(work_left / LEAST_GAIN);
        if self.may_stop_early {
            Budget { walking: walking.min(END_IN_SIGHT * self.work()), trying: self.work() }
        } else {
            Budget { walking, trying: MOST_TIMES_WORK_DONE * self.work() }
        }
    }
}

impl Switch {
    pub fn new(settings: &Settings) -> Self {
        let is_allowed =
            settings.may_order && settings.analyses_whole_search() && settings.shard.is_none();
        if is_allowed { Self::New } else { Self::Settled }
    }

    /// Sets the first look, if that has not been done. There is none if the `pieces` could never be ordered.
    pub fn schedule(&mut self, tree: &Tree<'_>, pieces: &[Route]) {
        if let Self::New = self {
            let costs = pieces.iter().map(|piece| orders::cost_of_a_try(tree.matrix, piece));
            *self = match costs.collect::<Option<Vec<f64>>>() {
                Some(costs) if !costs.is_empty() => {
                    let cost: f64 = costs.iter().sum();
                    let work = costs.into_iter().fold(SHARE_OF_ALL_PIECES * cost, f64::max);
                    Self::Awaited { work, cost }
                }
                _ => Self::Settled,
            };
        }
    }

    /// Whether it needs to be told of turns.
    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Awaited { .. })
    }

    pub fn is_found(&self) -> bool {
        matches!(self, Self::Found(_))
    }

    /// The pieces to start afresh on, if any have been found.
    pub fn take(&mut self) -> Option<Vec<Route>> {
        match std::mem::replace(self, Self::Settled) {
            Self::Found(pieces) => Some(pieces),
            Self::New | Self::Awaited { .. } | Self::Settled => None,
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
        let Self::Awaited { work, cost } = *self else { return ControlFlow::Continue(()) };
        let tree = tree.for_analysis();
        if settings.insists_on == Some(Technique::Ordering) {
            let budget = Budget { walking: MOST_WORK, trying: MOST_WORK };
            *self =
                orders::ordered(&tree, pieces, budget, tick)?.map_or(Self::Settled, Self::Found);
        } else if work <= effort.work() {
            *self = Self::look(&tree, pieces, effort, cost, tick)?;
        }
        ControlFlow::Continue(())
    }

    /// What comes of one look. The `cost` is that of a try on each piece.
    fn look(
        tree: &Tree<'_>,
        pieces: &[Route],
        effort: Effort,
        cost: f64,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, Self> {
        let later = Self::Awaited { work: GROWTH_BETWEEN_LOOKS * effort.work(), cost };
        let nodes = Sounder::new(tree).nodes_in(pieces, MOST_SOUNDING.min(effort.work() as Fuel));
        let work_left = nodes * effort.node_cost - effort.work();
        let budget = effort.budget(work_left);
        let is_too_short = work_left < LEAST_TIMES_TRY * cost;
        let is_too_long = effort.may_stop_early && work_left > MOST_GAIN * budget.walking;
        if is_too_short || is_too_long {
            return ControlFlow::Continue(later);
        }
        let Some(ordered) = orders::ordered(tree, pieces, budget, tick)? else {
            return ControlFlow::Continue(if budget.is_short() { later } else { Self::Settled });
        };
        if effort.may_stop_early && !keeps_pace(tree, &ordered, effort, tick)? {
            return ControlFlow::Continue(later);
        }
        ControlFlow::Continue(Self::Found(ordered))
    }
}

/// Whether the `ordered` pieces give as many solutions as the search has found, for no more work.
fn keeps_pace(
    tree: &Tree<'_>,
    ordered: &[Route],
    effort: Effort,
    tick: &mut Tick<'_>,
) -> ControlFlow<End, bool> {
    let mut trial = Backtracking::new(tree, ordered, Question::List);
    let mut solutions = 0;
    while solutions < effort.solutions {
        if trial.usage().fuel as f64 > effort.work() {
            return ControlFlow::Continue(false);
        }
        match trial.pull() {
            Pull::Solution => solutions += 1,
            Pull::Tick => tick()?,
            Pull::Done => break,
        }
    }
    ControlFlow::Continue(true)
}
