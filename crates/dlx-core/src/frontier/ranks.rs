//! Finds solutions by their ranks, by going back through the layers of a sweep.
//!
//! The ways to reach a state are ranked by the state that they come from, then by their move. So a
//! rank and a state tell which move was last, and the rank among the ways to the state before.
//!
//! The layers are needed last first. Those that do not fit in memory are made again.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use foldhash::HashMap;
use num_bigint::BigUint;

use super::layer::Layer;
use super::schedule::{State, Step};
use super::sweep::Sweep;
use crate::count::from_digits;
use crate::fuel::Tick;
use crate::matrix::Row;
use crate::report::End;

/// Following so many states takes about a slice.
const STATES_PER_TICK: usize = 1 << 14;

/// A solution that is known from some step on.
struct Trace<S> {
    /// The state before that step, and the rank among the ways to reach it.
    state: S,
    rank: BigUint,
    rows: Vec<Row>,
}

/// The traces that stand at one state.
#[derive(Default)]
struct Waiting {
    /// Their places, with the lowest rank last.
    traces: Vec<usize>,
    /// The ways to reach the state that have been passed.
    passed: BigUint,
}

pub(super) struct Tracer<'t, 'k, S> {
    steps: &'t Arc<[Step<S>]>,
    /// How many layers may be kept at once.
    most_layers: usize,
    traces: Vec<Trace<S>>,
    tick: &'t mut Tick<'k>,
}

impl<'t, 'k, S: State> Tracer<'t, 'k, S> {
    pub fn new(steps: &'t Arc<[Step<S>]>, most_layers: usize, tick: &'t mut Tick<'k>) -> Self {
        Self { steps, most_layers, traces: Vec::new(), tick }
    }

    /// The rows of the solution of each rank. Every rank is below the count.
    pub fn solutions(mut self, ranks: Vec<BigUint>) -> ControlFlow<End, Vec<Vec<Row>>> {
        let at_the_end = |rank| Trace { state: S::zero(), rank, rows: Vec::new() };
        self.traces = ranks.into_iter().map(at_the_end).collect();
        self.trace_back(Layer::first(), 0..self.steps.len(), self.most_layers)?;
        ControlFlow::Continue(self.traces.into_iter().map(|trace| trace.rows).collect())
    }

    /// Takes every trace back through `steps`, given the layer before the first of them.
    fn trace_back(
        &mut self,
        first: Layer<S>,
        steps: Range<usize>,
        room: usize,
    ) -> ControlFlow<End> {
        if steps.len() > room.max(1) {
            let middle = steps.start.midpoint(steps.end);
            let halfway = self.layer_after(first.clone(), steps.start..middle)?;
            self.trace_back(halfway, middle..steps.end, room.saturating_sub(1))?;
            return self.trace_back(first, steps.start..middle, room);
        }
        let mut layers = vec![first];
        for step in steps.clone().skip(1) {
            let latest = layers[layers.len() - 1].clone();
            layers.push(self.layer_after(latest, step - 1..step)?);
        }
        for (step, layer) in steps.zip(layers).rev() {
            self.undo_step(step, &layer)?;
        }
        ControlFlow::Continue(())
    }

    fn layer_after(&mut self, first: Layer<S>, steps: Range<usize>) -> ControlFlow<End, Layer<S>> {
        let mut sweep = Sweep::new(Arc::clone(self.steps), steps.start, first);
        while sweep.steps_done() < steps.end {
            (self.tick)()?;
            if sweep.advance(None).is_err() {
                // The count had this much memory, so something else has taken it.
                return ControlFlow::Break(End::Cancelled);
            }
        }
        ControlFlow::Continue(sweep.layer().clone())
    }

    /// Moves every trace from after `step` to the `layer` before it.
    fn undo_step(&mut self, step: usize, layer: &Layer<S>) -> ControlFlow<End> {
        let step = &self.steps[step];
        let traces = &mut self.traces;
        let mut waiting: HashMap<S, Waiting> = HashMap::default();
        for (place, trace) in traces.iter().enumerate() {
            waiting.entry(trace.state).or_default().traces.push(place);
        }
        for group in waiting.values_mut() {
            group.traces.sort_unstable_by(|&a, &b| traces[b].rank.cmp(&traces[a].rank));
        }

        for (place, (state, count)) in layer.entries_from(0).enumerate() {
            if place.is_multiple_of(STATES_PER_TICK) {
                (self.tick)()?;
            }
            step.follow(state, |next, row| {
                let Some(group) = waiting.get_mut(&next) else { return };
                let end = &group.passed + from_digits(count);
                while let Some(place) = group.traces.pop_if(|place| traces[*place].rank < end) {
                    let trace = &mut traces[place];
                    trace.state = state;
                    trace.rank -= &group.passed;
                    trace.rows.extend(row.map(|row| step.rows[row]));
                }
                group.passed = end;
            });
        }
        ControlFlow::Continue(())
    }
}
