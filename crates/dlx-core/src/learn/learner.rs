//! The main loop: propagate, learn from each conflict, restart now and then, and decide.

use super::analysis::Analysis;
use super::clauses::Quality;
use super::constraints::{Conflict, Constraints};
use super::formula::{AtMost, Formula};
use super::literal::{Lit, Var};
use super::order::Order;
use super::restarts::Schedule;
use super::trail::{Reason, Trail, Value};
use crate::fuel::{Advance, Fuel};
use crate::matrix::{Matrix, Residue, Row};

// The fuel for each kind of work, other than propagation and analysis.
const SETUP_FUEL: Fuel = 10_000;
const SETUP_FUEL_PER_ONE: Fuel = 80;
const FUEL_PER_HEAP_POP: Fuel = 20;
const FUEL_PER_SOLUTION_VARIABLE: Fuel = 2;

pub(crate) struct Learner {
    residue: Residue,
    constraints: Constraints,
    trail: Trail,
    analysis: Analysis,
    order: Order,
    schedule: Schedule,
    decisions: u64,
    exhausted: bool,
    solution: Vec<Row>,
}

impl Learner {
    /// The fuel that [`new`](Self::new) takes for a subproblem with this many 1s.
    pub fn setup_cost(ones: usize) -> Fuel {
        SETUP_FUEL + SETUP_FUEL_PER_ONE * ones as Fuel
    }

    pub fn new(matrix: &Matrix, residue: Residue) -> Self {
        let Formula { variables, clauses, limits } = Formula::new(matrix, &residue);
        let mut constraints = Constraints::new(variables);
        constraints.effort = Self::setup_cost(residue.ones(matrix));
        for AtMost { most, literals } in limits {
            constraints.add_limit(most, literals);
        }
        let mut learner = Self {
            residue,
            constraints,
            trail: Trail::new(variables),
            analysis: Analysis::new(variables),
            order: Order::new(variables),
            schedule: Schedule::new(),
            decisions: 0,
            exhausted: false,
            solution: Vec::new(),
        };
        for clause in clauses {
            learner.add_given_clause(&clause);
        }
        learner
    }

    /// The decisions made so far.
    pub fn decisions(&self) -> u64 {
        self.decisions
    }

    /// The latest solution, in no particular order.
    pub fn solution(&self) -> &[Row] {
        &self.solution
    }

    /// The words that its clauses take, with the implications of its merged groups.
    pub fn clause_words(&self) -> usize {
        self.constraints.clause_words()
    }

    /// Works until it finds a solution, proves that there are no more, or has used up `fuel`.
    pub fn advance(&mut self, fuel: &mut Fuel) -> Advance {
        while !self.exhausted {
            *fuel -= self.constraints.effort;
            self.constraints.effort = 0;
            if *fuel < 0 {
                return Advance::Paused;
            }
            match self.constraints.propagate(&mut self.trail) {
                Err(conflict) => self.learn_from(&conflict),
                Ok(()) if self.schedule.is_restart_due() => self.restart(),
                Ok(()) if !self.trail.is_complete() => self.decide(),
                Ok(()) => {
                    self.read_solution();
                    self.forbid_solution();
                    return Advance::Solution;
                }
            }
        }
        Advance::Done
    }

    fn add_given_clause(&mut self, clause: &[Lit]) {
        match *clause {
            [] => self.exhausted = true,
            [unit] => match self.trail.value(unit) {
                Value::Unassigned => self.trail.assign(unit, Reason::Decision),
                Value::True => {}
                Value::False => self.exhausted = true,
            },
            _ => {
                self.constraints.add_clause(clause, Quality::PERMANENT);
            }
        }
    }

    fn learn_from(&mut self, conflict: &Conflict) {
        self.schedule.note_conflict();
        if self.trail.level() == 0 {
            self.exhausted = true;
            return;
        }
        self.analysis.learn(&mut self.constraints, &self.trail, conflict);
        self.order.bump(self.analysis.involved());
        let clause = std::mem::take(&mut self.analysis.clause);
        self.backjump(&clause, Quality::learnt(self.analysis.glue));
        self.analysis.clause = clause;
    }

    /// Goes back to where `clause` forces its first literal, and adds it. Its second literal is the
    /// latest of the others.
    fn backjump(&mut self, clause: &[Lit], quality: Quality) {
        let level = clause.get(1).map_or(0, |latest| self.trail.level_of(latest.var()));
        self.backtrack(level);
        let reason = self.constraints.add_clause(clause, quality);
        self.trail.assign(clause[0], reason);
    }

    fn backtrack(&mut self, level: u32) {
        let Some(length) = self.trail.end_of(level) else { return };
        self.constraints.retract(&self.trail, length);
        self.trail.backtrack(level, |lit| self.order.insert(lit.var()));
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.schedule.note_restart();
        if self.schedule.is_reduction_due() {
            self.constraints.reduce(&self.trail);
            self.schedule.note_reduction();
        }
    }

    /// Makes the most active free variable true.
    fn decide(&mut self) {
        let var = loop {
            let var = self.order.pop().expect("every free variable is in the heap");
            self.constraints.effort += FUEL_PER_HEAP_POP;
            if self.trail.value(var.positive()) == Value::Unassigned {
                break var;
            }
        };
        // Taking a row settles far more than refusing it, and so gives shorter clauses.
        self.trail.decide(var.positive());
        self.decisions += 1;
    }

    fn read_solution(&mut self) {
        self.solution.clear();
        for (index, &row) in self.residue.live.iter().enumerate() {
            if self.trail.value(Var::from(index).positive()) == Value::True {
                self.solution.push(row);
            }
        }
        self.solution.extend(&self.residue.chosen);
        self.constraints.effort += FUEL_PER_SOLUTION_VARIABLE * self.trail.literals().len() as Fuel;
    }

    /// Forbids the decisions in force, which imply the solution.
    fn forbid_solution(&mut self) {
        let clause: Vec<Lit> = self.trail.decisions().rev().map(|decision| !decision).collect();
        if clause.is_empty() {
            self.exhausted = true;
        } else {
            self.backjump(&clause, Quality::PERMANENT);
        }
    }
}
