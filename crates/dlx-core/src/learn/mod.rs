//! The `learn` engine: conflict-driven clause learning.
//!
//! Backtracking can meet the same contradiction in countless subtrees. This engine turns each
//! contradiction into a clause that rules out all of them. It lists solutions by forbidding the
//! decisions that led to each, so it slows down as they pile up.

mod analysis;
mod constraints;
mod formula;
mod literal;
mod order;
mod trail;

use crate::fuel::Advance;
use crate::matrix::Matrix;
use crate::matrix::Residue;
use analysis::Analysis;
use constraints::{Conflict, Constraints};
use formula::Formula;
use literal::Lit;
use order::Order;
use trail::{Reason, Trail};

/// The share of its activity that a variable keeps at each conflict.
const DECAY: f32 = 0.93;
/// The conflicts in the shortest run between restarts.
const RUN: u64 = 100;

pub(crate) struct Learner {
    residue: Residue,
    constraints: Constraints,
    trail: Trail,
    analysis: Analysis,
    order: Order,
    /// The value that each variable had last, and is given when it is decided.
    phases: Vec<bool>,
    /// The conflicts at which to restart next, and to forget clauses next.
    restart_at: u64,
    restarts: u64,
    reduce_at: u64,
    conflicts: u64,
    decisions: u64,
    exhausted: bool,
    /// The latest solution, in no particular order.
    solution: Vec<u32>,
}

impl Learner {
    /// The fuel that [`new`](Self::new) takes for a subproblem with this many 1s.
    pub fn setup_cost(ones: usize) -> i64 {
        10_000 + 80 * ones as i64
    }

    pub fn new(matrix: &Matrix, residue: Residue) -> Self {
        let formula = Formula::new(matrix, &residue);
        let variables = formula.variables as usize;
        let mut learner = Self {
            constraints: Constraints::new(variables),
            trail: Trail::new(variables),
            analysis: Analysis::new(variables),
            order: Order::new(variables),
            phases: vec![true; variables],
            restart_at: 0,
            restarts: 0,
            reduce_at: 2000,
            conflicts: 0,
            decisions: 0,
            exhausted: false,
            solution: Vec::new(),
            residue,
        };
        learner.constraints.effort = Self::setup_cost(learner.residue.ones(matrix));
        formula
            .limits
            .into_iter()
            .for_each(|(most, literals)| learner.constraints.add_limit(most, literals));
        for clause in formula.clauses {
            match clause[..] {
                [unit] if learner.trail.value(unit) == 0 => {
                    learner.trail.assign(unit, Reason::Decision)
                }
                [] | [_] => {
                    learner.exhausted |= clause.iter().all(|&unit| learner.trail.value(unit) < 0)
                }
                _ => _ = learner.constraints.add_clause(&clause, 0),
            }
        }
        learner
    }

    pub fn decisions(&self) -> u64 {
        self.decisions
    }

    pub fn solution(&self) -> &[u32] {
        &self.solution
    }

    /// The words that its clauses take.
    pub fn clause_words(&self) -> usize {
        self.constraints.size()
    }

    /// Works until it finds a solution, proves that there are no more, or has used up `fuel`.
    pub fn advance(&mut self, fuel: &mut i64) -> Advance {
        while !self.exhausted {
            *fuel -= std::mem::take(&mut self.constraints.effort);
            if *fuel < 0 {
                return Advance::Paused;
            }
            if let Err(conflict) = self.constraints.propagate(&mut self.trail) {
                self.resolve(&conflict);
            } else if self.conflicts >= self.restart_at {
                self.restart();
            } else if !self.decide() {
                self.take_solution();
                return Advance::Solution;
            }
        }
        Advance::Done
    }

    fn resolve(&mut self, conflict: &Conflict) {
        self.conflicts += 1;
        self.exhausted = self.trail.level() == 0;
        if !self.exhausted {
            self.analysis.learn(&mut self.constraints, &self.trail, conflict);
            self.order.bump(self.analysis.involved(), DECAY);
            let clause = std::mem::take(&mut self.analysis.clause);
            self.assert(&clause, self.analysis.glue);
            self.analysis.clause = clause;
        }
    }

    /// Goes back to where `clause` forces its first literal, and adds it.
    fn assert(&mut self, clause: &[Lit], glue: u32) {
        self.backtrack(clause.get(1).map_or(0, |&latest| self.trail.level_of(latest)));
        let reason = self.constraints.add_clause(clause, glue);
        self.trail.assign(clause[0], reason);
    }

    fn backtrack(&mut self, level: u32) {
        let Some(&length) = self.trail.decisions.get(level as usize) else { return };
        self.constraints.retract(&self.trail, length);
        for lit in self.trail.literals.drain(length..) {
            self.trail.values[lit.index()] = 0;
            self.trail.values[(!lit).index()] = 0;
            self.phases[lit.variable()] = lit.is_positive();
            self.order.insert(lit.variable());
        }
        self.trail.decisions.truncate(level as usize);
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.restart_at = self.conflicts + RUN * luby(self.restarts);
        if self.conflicts >= self.reduce_at {
            self.constraints.reduce(&self.trail);
            self.reduce_at = self.conflicts + 1000 + 10 * self.conflicts.isqrt();
        }
    }

    /// Returns false if every variable has a value.
    fn decide(&mut self) -> bool {
        while self.trail.literals.len() < self.phases.len() {
            let variable = self.order.pop().expect("every free variable is in the heap");
            let lit = Lit::of(variable as u32);
            self.constraints.effort += 20;
            if self.trail.value(lit) == 0 {
                self.decisions += 1;
                self.trail.decisions.push(self.trail.literals.len());
                // Taking a row settles far more than refusing it, so every other run always takes it.
                let take = self.restarts.is_multiple_of(2) || self.phases[variable];
                self.trail.assign(if take { lit } else { !lit }, Reason::Decision);
                return true;
            }
        }
        false
    }

    /// Reads off the solution, and forbids the decisions that imply it.
    fn take_solution(&mut self) {
        let taken = (0..)
            .zip(&self.residue.live)
            .filter(|&(variable, _)| self.trail.value(Lit::of(variable)) > 0);
        self.solution.clear();
        self.solution.extend(taken.map(|(_, row)| row).chain(&self.residue.chosen));
        self.constraints.effort += 2 * self.phases.len() as i64;
        let clause: Vec<Lit> =
            self.trail.decisions.iter().rev().map(|&at| !self.trail.literals[at]).collect();
        self.exhausted = clause.is_empty();
        if !self.exhausted {
            self.assert(&clause, 0);
        }
    }
}

/// The `index`th, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 …: short runs often, and long ones seldom.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
