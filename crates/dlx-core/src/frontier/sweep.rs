//! One pass through the steps of a schedule, a slice at a time.
//!
//! With several threads, a layer has a part for each, and a state's hash says which part it is in.

use std::sync::Arc;

use num_bigint::BigUint;
use rayon::ThreadPool;

use super::batch::{Batch, Moves};
use super::layer::{Layer, OutOfMemory};
use super::schedule::{Prospect, State, Step};
use crate::analyse::states_raised;
use crate::fuel::{Fuel, SLICE};

// The fuel for each state that is followed, for each row that it is tried with, and for each state
// that it leads to and each digit of that one's count.
const FUEL_PER_STATE: Fuel = 2;
const ROWS_PER_FUEL: Fuel = 2;
const FUEL_PER_SUCCESSOR: Fuel = 6;
const FUEL_PER_DIGIT: Fuel = 1;
const FUEL_PER_STEP: Fuel = 150;
/// For each byte by which the layers outgrow their largest size so far. Fresh memory is slow to come.
const FUEL_PER_NEW_BYTE: Fuel = 2;

/// A smaller layer costs little to pass, and is not taken as a sign of those to come.
const FEWEST_STATES_TO_PROJECT: usize = 256;
/// However low the entropy is now, the logarithm of the states is taken to grow at most so many times.
const MOST_GROWTH: f64 = 3.0;

/// A layer of fewer states is over before threads would have woken.
const FEWEST_STATES_FOR_THREADS: usize = 1 << 13;
/// Threads meet after this many slices each.
const SLICES_PER_ROUND: Fuel = 8;

pub(super) struct Sweep<S> {
    steps: Arc<[Step<S>]>,
    /// The step that is under way.
    step: usize,
    /// The parts of the layer that it starts from, and of the one that it makes.
    sources: Vec<Layer<S>>,
    targets: Vec<Layer<S>>,
    /// Scratch, for each thread.
    moves: Vec<Moves<S>>,
    /// The first state that has not been followed: its part, and its place there.
    part: usize,
    place: usize,
    most_bytes: usize,
}

impl<S: State> Sweep<S> {
    /// One that stands at `layer`, before the step at place `step`.
    pub fn new(steps: Arc<[Step<S>]>, step: usize, layer: Layer<S>) -> Self {
        let sources = vec![layer];
        Self {
            steps,
            step,
            sources,
            targets: Vec::new(),
            moves: Vec::new(),
            part: 0,
            place: 0,
            most_bytes: 0,
        }
    }

    pub fn steps(&self) -> &Arc<[Step<S>]> {
        &self.steps
    }

    /// The number of steps that are done.
    pub fn steps_done(&self) -> usize {
        self.step
    }

    /// Between two steps of a sweep that has had no threads, the layer that it stands at.
    pub fn layer(&self) -> &Layer<S> {
        &self.sources[0]
    }

    /// The count, once every step is done.
    pub fn count(&self) -> Option<BigUint> {
        (self.step == self.steps.len()).then(|| self.sources.iter().map(Layer::total).sum())
    }

    /// The most memory that it has had in use.
    pub fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    fn bytes(&self) -> usize {
        self.sources.iter().chain(&self.targets).map(Layer::bytes).sum()
    }

    /// A guess at the fuel that is still needed.
    pub fn fuel_left(&self) -> f64 {
        let Some(step) = self.steps.get(self.step) else { return 0.0 };
        let Prospect { entropy, peak_entropy, .. } = step.prospect;
        // Layers grow about as the frontier's entropy does. The mean one is taken to be halfway to the
        // peak. Over the first steps the entropy says too little to go by.
        let growth = if self.states() < FEWEST_STATES_TO_PROJECT {
            1.0
        } else {
            peak_entropy as f64 / entropy.max(1) as f64
        };
        let states = states_raised(self.states(), 1_f64.midpoint(growth.clamp(1.0, MOST_GROWTH)));
        let made_so_far: usize = self.targets.iter().map(Layer::len).sum();
        states.max(made_so_far as f64) * self.fuel_left_per_state()
    }

    /// The fuel that is still needed, for each state of the mean layer.
    pub fn fuel_left_per_state(&self) -> f64 {
        let rows = self.steps.get(self.step).map_or(0, |step| step.prospect.rows);
        let steps = (self.steps.len() - self.step) as Fuel;
        (steps * (FUEL_PER_STATE + FUEL_PER_SUCCESSOR) + rows as Fuel / ROWS_PER_FUEL) as f64
    }

    pub fn wants_threads(&self) -> bool {
        self.states() >= FEWEST_STATES_FOR_THREADS
    }

    fn states(&self) -> usize {
        self.sources.iter().map(Layer::len).sum()
    }

    /// Does a slice of work, or the rest of a step if that is less, and returns its fuel.
    pub fn advance(&mut self, threads: Option<&ThreadPool>) -> Result<Fuel, OutOfMemory> {
        let mut fuel = 0;
        if (self.part, self.place) == (0, 0) {
            fuel += FUEL_PER_STEP;
            self.begin_step(threads);
        }
        let step = &self.steps[self.step];
        let source = &self.sources[self.part];
        let rows = step.rows.len();
        let fuel_per_state = FUEL_PER_STATE + rows as Fuel / ROWS_PER_FUEL;
        let fuel_per_successor = FUEL_PER_SUCCESSOR + FUEL_PER_DIGIT * source.width() as Fuel;
        let slices = if self.targets.len() > 1 { SLICES_PER_ROUND } else { 1 };
        let affordable = slices * SLICE / (fuel_per_state + fuel_per_successor);
        let states = (affordable.max(1) as usize).min(source.len() - self.place);

        let batch = Batch { step, source, places: self.place..self.place + states };
        match threads {
            Some(threads) if self.targets.len() > 1 => {
                threads.install(|| batch.take_on_threads(&mut self.moves, &mut self.targets))?;
            }
            _ => batch.take(&mut self.moves[0], &mut self.targets[0])?,
        }
        let successors: usize = self.moves.iter().map(Moves::len).sum();
        fuel += states as Fuel * fuel_per_state + successors as Fuel * fuel_per_successor;
        let new_bytes = self.bytes().saturating_sub(self.most_bytes);
        self.most_bytes += new_bytes;
        fuel += FUEL_PER_NEW_BYTE * new_bytes as Fuel;

        self.place += states;
        if self.place == source.len() {
            self.end_part();
        }
        Ok(fuel)
    }

    fn begin_step(&mut self, threads: Option<&ThreadPool>) {
        let threads = threads.filter(|_| self.wants_threads());
        let parts = threads.map_or(1, ThreadPool::current_num_threads);
        // No state is reached by more than every move from every state.
        let moves = self.states() as u64 * (self.steps[self.step].rows.len() as u64 + 1);
        let count_bits = self.sources.iter().map(Layer::count_bits).max().unwrap_or(0);
        let bits = count_bits + u64::from(moves.next_power_of_two().ilog2());
        self.targets.resize_with(parts, Layer::default);
        self.moves.resize_with(parts, Moves::default);
        for target in &mut self.targets {
            target.reset(bits);
        }
    }

    fn end_part(&mut self) {
        self.place = 0;
        self.part += 1;
        if self.part == self.sources.len() {
            self.part = 0;
            self.step += 1;
            std::mem::swap(&mut self.sources, &mut self.targets);
        }
    }
}
