//! Walks the tree, with a node in every lane.
//!
//! The first guesses matter most, and are made when least is known. So at ever longer intervals the
//! walk takes stock, and if it has got nowhere, starts again with the weights that it has learnt.

use fearless_simd::Level;

use super::agenda::Agenda;
use super::board::board;
use super::network::{Values, places};
use super::plan::{Plan, Propagator};
use super::vector::Lanes;
use super::weights::Weights;
use crate::engine::InstructionSet;

/// The guesses before it first takes stock. They take about as long as a thorough plan does to
/// make.
const FIRST_REVIEW: u64 = 400;
/// Each review comes after this many times the guesses of the last, so restarts waste a bounded
/// part.
const REVIEW_FACTOR: u64 = 3;
/// With less of the tree searched than this, starting again costs little beside what is left.
const LEAST_PROGRESS: f64 = 0.1;
/// Solutions are plentiful if they take at most this many guesses each. More filters would then
/// find little to remove.
const PLENTIFUL: u64 = 8;
/// This many take about a millisecond.
const SWEEPS_PER_TICK: u32 = 64;

/// What a [`Walk`] has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'w> {
    /// The one value of each variable.
    Solution(&'w [Values]),
    /// Some work was done.
    Tick,
    /// There are no more solutions.
    Done,
}

/// A search under way. It finds each solution once, in an order that is the same on any processor.
pub struct Walk<'p> {
    propagator: &'p Propagator,
    plan: &'p Plan,
    level: Level,
    root: Vec<Values>,
    agenda: Agenda<'p>,
    weights: Weights,
    /// The lanes whose solutions are yet to be told.
    solved: Lanes,
    node: Vec<Values>,
    solution: Vec<Values>,
    /// It is found again after a restart. Once there is a second, the walk restarts no more.
    first_solution: Option<Vec<Values>>,
    solutions: u64,
    guesses: u64,
    next_review: u64,
    sweeps_since_tick: u32,
}

impl Propagator {
    /// A search for the solutions that are within `domains`.
    pub fn walk(&self, domains: &[Values], instruction_set: InstructionSet) -> Walk<'_> {
        let plan = self.quick_plan();
        let level = instruction_set.level();
        let root = self.root(domains);
        Walk {
            propagator: self,
            plan,
            level,
            agenda: Agenda::new(board(plan, level), &root),
            weights: Weights::new(plan),
            solved: 0,
            node: root.clone(),
            root,
            solution: Vec::new(),
            first_solution: None,
            solutions: 0,
            guesses: 0,
            next_review: FIRST_REVIEW,
            sweeps_since_tick: 0,
        }
    }
}

impl Walk<'_> {
    /// Works until it has a solution, has done a slice of work, or has finished.
    pub fn advance(&mut self) -> Step<'_> {
        while self.sweeps_since_tick < SWEEPS_PER_TICK {
            if self.take_solution() {
                return Step::Solution(&self.solution);
            }
            self.agenda.fill_lanes();
            if self.agenda.busy() == 0 {
                return Step::Done;
            }
            if self.guesses >= self.next_review {
                self.review();
            } else {
                self.sweep();
            }
        }
        self.sweeps_since_tick = 0;
        Step::Tick
    }

    /// The solutions so far.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The guesses so far.
    pub fn guesses(&self) -> u64 {
        self.guesses
    }

    /// Whether the solutions so far have taken only a few guesses each.
    pub fn has_plenty(&self) -> bool {
        self.guesses <= PLENTIFUL * self.solutions
    }

    /// A guess at how much of the search is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.agenda.covered()
    }

    fn sweep(&mut self) {
        self.sweeps_since_tick += 1;
        let swept = self.agenda.board.sweep();
        for lane in places(swept.failed & self.agenda.busy()) {
            let scope = self.plan.scopes.get(self.agenda.board.culprit(lane));
            self.weights.blame(self.agenda.guessed(lane), scope.map_or(&[], Vec::as_slice));
            self.agenda.finish(lane);
        }
        let settled = swept.settled & self.agenda.busy();
        if settled == 0 {
            return;
        }
        self.agenda.board.compare_guesses(self.weights.levels());
        for lane in places(settled) {
            if let Some(guess) = self.agenda.board.best_guess(lane) {
                self.guesses += 1;
                self.agenda.branch(lane, guess);
            } else {
                self.solved |= 1 << lane;
            }
        }
    }

    /// Moves a solution that has not been told from its lane to `solution`, if there is one.
    fn take_solution(&mut self) -> bool {
        for lane in places(self.solved) {
            self.solved &= !(1 << lane);
            self.agenda.finish(lane);
            self.agenda.board.read(lane, &mut self.node);
            let first = self.first_solution.get_or_insert_with(|| self.node.clone());
            if self.solutions == 0 || *first != self.node {
                self.solutions += 1;
                self.solution.clear();
                self.solution.extend(self.propagator.unmerged(&self.node));
                return true;
            }
        }
        false
    }

    fn review(&mut self) {
        self.next_review = self.next_review.saturating_mul(REVIEW_FACTOR);
        if !self.has_plenty()
            && let Some(thorough) = self.propagator.thorough_plan()
            && !std::ptr::eq(self.plan, thorough)
        {
            self.plan = thorough;
            self.agenda.move_to(board(thorough, self.level));
        }
        if self.solutions <= 1 && self.agenda.covered() < LEAST_PROGRESS {
            self.agenda.restart(&self.root);
        }
    }
}
