//! Runs a sweep, and meanwhile looks for a better order to run it in.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rayon::ThreadPool;

use super::layer::{Layer, OutOfMemory};
use super::projection::{Projection, Trend};
use super::ranks::Tracer;
use super::schedule::{Schedule, Step};
use super::sweep::Sweep;
use crate::analyse::{ColumnOrder, Orderer};
use crate::fuel::{Fuel, Tick};
use crate::matrix::{Compact, Row};
use crate::report::End;
use crate::threads::{start_pool, usable_threads};

/// Further orders get one part in this many of the fuel that sweeping has had.
const ORDERING_SHARE: Fuel = 4;
/// Where so many orders have been tried, another is seldom better.
const MOST_TRIES: u32 = 64;
/// If none of the first few is narrow enough to start on, the problem is not narrow.
const TRIES_TO_START: u32 = 4;
/// A new order must look this much cheaper than what is left of the old, since looks can mislead.
const LEAST_GAIN: f64 = 1.5;
/// For each 1, to lay out a schedule.
const SCHEDULING_FUEL_PER_ONE: Fuel = 15;
/// Each thread keeps a list of moves for every thread, and they all meet twice a round. So more add little.
const MOST_THREADS: usize = 8;

/// A sweep on the narrowest states that hold its frontier.
enum AnySweep {
    Narrow(Sweep<u64>),
    Wide(Sweep<u128>),
}

/// Evaluates `$body` with `$sweep` bound to the sweep inside `$any`.
macro_rules! with_sweep {
    ($any:expr, $sweep:ident => $body:expr) => {
        match $any {
            AnySweep::Narrow($sweep) => $body,
            AnySweep::Wide($sweep) => $body,
        }
    };
}

impl AnySweep {
    fn new(schedule: Schedule) -> Self {
        if u64::try_from(schedule.bits).is_ok() {
            let steps = schedule.steps.iter().map(Step::narrowed).collect();
            Self::Narrow(Sweep::new(steps, 0, Layer::first()))
        } else {
            Self::Wide(Sweep::new(schedule.steps.into(), 0, Layer::first()))
        }
    }
}

/// A sweep that is under way.
struct Attempt {
    sweep: AnySweep,
    width: usize,
    /// The number of states that its bits can tell apart.
    most_states: f64,
    fuel: Fuel,
}

impl Attempt {
    fn bytes(&self) -> usize {
        with_sweep!(&self.sweep, sweep => sweep.most_bytes())
    }

    fn fuel_left(&self) -> f64 {
        with_sweep!(&self.sweep, sweep => sweep.fuel_left())
    }

    fn most_fuel_left(&self) -> f64 {
        self.most_states * with_sweep!(&self.sweep, sweep => sweep.fuel_left_per_state())
    }
}

pub(crate) struct Sweeper {
    compact: Compact,
    orderer: Orderer,
    /// The guess for the best order so far, even if its sweep has run out of memory.
    best_states: Option<f64>,
    attempt: Option<Attempt>,
    ordering_fuel: Fuel,
    sweeping_fuel: Fuel,
    trend: Trend,
    /// The threads that may be started, until that has been tried.
    wanted_threads: Option<usize>,
    threads: Option<ThreadPool>,
}

impl Sweeper {
    /// `threads` is the most that it may use, or 0 for one for each core.
    pub fn new(compact: Compact, threads: usize) -> Self {
        Self {
            compact,
            orderer: Orderer::new(),
            best_states: None,
            attempt: None,
            ordering_fuel: 0,
            sweeping_fuel: 0,
            trend: Trend::default(),
            wanted_threads: Some(threads),
            threads: None,
        }
    }

    pub fn spent(&self) -> Fuel {
        self.ordering_fuel + self.sweeping_fuel
    }

    /// `None` once it has given up.
    pub fn projection(&self) -> Option<Projection> {
        let left = match &self.attempt {
            Some(attempt) => attempt.fuel_left(),
            None if self.may_try_another_order() => Orderer::cost(&self.compact) as f64,
            None => return None,
        };
        let most_left = self.attempt.as_ref().map_or(f64::INFINITY, Attempt::most_fuel_left);
        Some(self.trend.project(self.spent(), left, most_left))
    }

    pub fn bytes(&self) -> usize {
        self.attempt.as_ref().map_or(0, Attempt::bytes)
    }

    /// Does up to a slice of work, and returns the finished sweep if there is one.
    pub fn step(&mut self, most_bytes: usize) -> Option<Swept> {
        self.trend.note(self.projection()?);
        if self.may_try_another_order() {
            self.try_another_order();
            return None;
        }
        let mut attempt = self.attempt.take()?;
        if let Some(count) = with_sweep!(&attempt.sweep, sweep => sweep.count()) {
            return Some(Swept { count, attempt });
        }
        self.advance(&mut attempt).ok()?;
        self.attempt = (attempt.bytes() <= most_bytes).then_some(attempt);
        None
    }

    fn advance(&mut self, attempt: &mut Attempt) -> Result<(), OutOfMemory> {
        if with_sweep!(&attempt.sweep, sweep => sweep.wants_threads())
            && let Some(threads) = self.wanted_threads.take()
        {
            self.threads = start_pool(usable_threads(threads).min(MOST_THREADS));
        }
        let fuel = with_sweep!(&mut attempt.sweep, sweep => sweep.advance(self.threads.as_ref()))?;
        attempt.fuel += fuel;
        self.sweeping_fuel += fuel;
        Ok(())
    }

    fn may_try_another_order(&self) -> bool {
        let tries = self.orderer.tries();
        if self.best_states.is_none() {
            return tries < TRIES_TO_START;
        }
        tries < MOST_TRIES && self.ordering_fuel < self.sweeping_fuel / ORDERING_SHARE
    }

    fn try_another_order(&mut self) {
        let (order, fuel) = self.orderer.try_another(&self.compact);
        self.ordering_fuel += fuel;
        let Some(order) = order.filter(|order| self.is_worth_starting(order)) else { return };
        self.ordering_fuel += SCHEDULING_FUEL_PER_ONE * self.compact.ones() as Fuel;
        if let Some(schedule) = Schedule::new(&self.compact, &order.columns) {
            let most_states = 2_f64.powi(schedule.bits.count_ones() as i32);
            let sweep = AnySweep::new(schedule);
            self.attempt = Some(Attempt { sweep, width: order.width, most_states, fuel: 0 });
            self.best_states = Some(order.states);
        }
    }

    fn is_worth_starting(&self, order: &ColumnOrder) -> bool {
        let Some(best_states) = self.best_states else { return true };
        let share_left = self.attempt.as_ref().map_or(1.0, |attempt| {
            attempt.fuel_left() / (attempt.fuel_left() + attempt.fuel as f64 + 1.0)
        });
        LEAST_GAIN * order.states < share_left * best_states
    }
}

/// A sweep that has ended.
pub(crate) struct Swept {
    pub count: BigUint,
    attempt: Attempt,
}

impl Swept {
    /// Finding solutions by rank takes up to about this many times the memory of the count.
    pub const LAYERS_TO_RANK: usize = 8;

    /// The most columns that were in its frontier.
    pub fn width(&self) -> usize {
        self.attempt.width
    }

    /// The rows of the solution of each rank. It keeps as many layers as fit in `bytes`, and at
    /// least one for each halving of the steps.
    pub fn solutions(
        &self,
        ranks: Vec<BigUint>,
        bytes: usize,
        tick: &mut Tick<'_>,
    ) -> ControlFlow<End, Vec<Vec<Row>>> {
        let layers = bytes / self.attempt.bytes().max(1);
        with_sweep!(&self.attempt.sweep, sweep => {
            Tracer::new(sweep.steps(), layers, tick).solutions(ranks)
        })
    }
}
